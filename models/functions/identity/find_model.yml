models:
  - name: find_model
    description: "find_model(label): the model that a typed name means. One row with the columns of `resolve_model`, and `name`, `is_known` and `is_own`. It also finds spellings that only one source uses and, beside the private store, your own models."
