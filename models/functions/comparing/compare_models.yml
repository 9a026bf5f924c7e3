models:
  - name: compare_models
    description: "compare_models(first_model, second_model, more := []): the rows of `evalhouse compare`, for models in any spelling. An effort or thinking budget in a name selects that run."
