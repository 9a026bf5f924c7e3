models:
  - name: models_as_of
    description: "models_as_of(day): the rows of `all_models()`, with the list price and `is_retired` of that day. Other facts are today's."
