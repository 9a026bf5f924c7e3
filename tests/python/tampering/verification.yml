modelcap_records_have_rebuildable_inputs: update int_modelcap_families set weight = null where record_number = 1
modelcap_scores_rebuild: update modelcap_index set rebuilt_score = null where record_number = 1
modelcap_support_rebuilds: update modelcap_index set published_support = null where record_number = 1
modelcap_current_ranks_rebuild: update modelcap_index set rebuilt_rank = null where record_number = 1
modelcap_all_version_ranks_rebuild: update modelcap_index set published_all_version_rank = null where record_number = 1
modelcap_identity_keys_are_unique: update modelcap_index set identity_key = 'x'
modelcap_fusion_weights_rebuild: insert into int_modelcap_fusion_terms (published_weight, rebuilt_weight) values (0.5, 0.6)
modelcap_scores_lie_in_their_intervals: update modelcap_index set interval_high = null where record_number = 1
