models:
  - name: all_spellings
    description: "The rows of `model_spellings`. Beside the private store, the names of your own models too. The lowest `preference` wins."
