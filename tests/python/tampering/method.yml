a_composite_is_the_plain_mean_of_its_components: update composites set composite = composite + 0.001
the_gate_is_half_the_benchmarks_and_at_least_two: delete from unscored
percentiles_are_fixed_over_the_whole_cohort: delete from composite_components where score_id = (select min(score_id) from composite_components where version = 'v1')
arena_never_enters_a_composite: update scores set source = 'lmarena' where score_id = (select min(score_id) from composite_components where version = 'v1')
estimates_and_unadmitted_claims_never_enter_a_composite: update composite_components set provenance_class = 'estimated' where score_id = (select min(score_id) from composite_components where version = 'v1')
v1_has_the_canonical_benchmarks: delete from composite_versions where benchmark_id = 'swe_bench_pro'
the_parts_of_a_movement_sum_to_it: update composite_movements set from_cohort = null
tools_flags_never_share_an_axis: update scores set axis_id = 'x'
harnesses_never_share_an_axis: update scores set axis_id = benchmark_id
benchmark_versions_never_share_an_axis: update scores set axis_id = benchmark_id where benchmark_id = 'frontier_math'
a_scaffold_sensitive_score_has_a_harness: update scores set harness = null
copies_systems_and_undisclosed_harnesses_are_never_ranked: update raw.results set copy_of = 'aider'
a_ranked_score_and_its_cost_come_from_one_run: update leaderboards set cost_usd = 1
every_benchmark_is_in_one_of_nine_categories: update benchmarks set category = null
your_composites_pin_axes_that_exist: update composite_versions set is_users = true
scores_has_one_row_per_key: insert into scores from scores limit 1
a_published_version_is_never_edited: update composite_axes set harness = 'other' where version = 'v1' and benchmark_id = 'swe_bench_verified'
