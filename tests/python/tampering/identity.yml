an_alias_has_one_meaning: update model_aliases set alias_id = 'x'
your_model_facts_name_models_that_exist: insert into raw.home_models (line, model) values (2, 'x')
