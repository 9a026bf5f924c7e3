a_capability_is_the_weighted_mean_of_what_its_results_imply: update standings set capability = capability + 0.001 where scope = 'coding' and rank = 1
ranks_and_standings_follow_from_capabilities: update standings set worst_rank = worst_rank + 1 where rank = 1
the_gate_is_two_families_or_four_in_two_categories: delete from standings where scope = 'math' and rank = 2
a_result_implies_what_its_axis_says_and_a_family_counts_once: update standing_evidence set family = 'one'
fits_rest_only_on_results_that_measure_capability: update estimate_evidence set score_id = (select min(score_id) from scores where benchmark_id = 'epoch_capabilities_index')
an_estimate_never_enters_scores_or_a_ranking: insert into standing_evidence (axis_id, model_id) select axis_id, model_id from estimates limit 1
an_estimate_is_a_possible_score_from_three_others: update estimates set high = 100.5 where axis_id like 'gpqa%' or axis_id like 'swe%'
no_model_is_estimated_where_it_cannot_be_run: update models set image_input = false, tool_calling = false, context_tokens = 1
