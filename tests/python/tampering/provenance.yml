every_row_has_provenance_address_and_licence: update scores set licence = null where score_id = (select min(score_id) from composite_components where version = 'v1')
no_barred_row_exists: update score_history set feed = 'hle_external.csv' where score_id = (select min(score_id) from composite_components where version = 'v1')
demo_and_real_rows_never_mix: update score_history set provenance = 'measured' where score_id = (select min(score_id) from composite_components where version = 'v1')
the_attribution_names_every_licence: update score_history set provenance = 'measured', licence = 'All rights reserved'
