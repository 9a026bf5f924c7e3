{{ trend_rows('select distinct subject, null::date as first_on, null::date as last_on from ' ~ ref('frontiers') ~ ' where is_scope') }}
