a_model_has_one_price_at_a_time: update list_prices set valid_to = null where model_id = 'aurora-4'
every_price_is_in_the_snapshot_that_it_cites: update offers set output_price_usd = 2 * output_price_usd where model_id = 'aurora-4'
