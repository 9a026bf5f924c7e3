models:
  - name: all_composites
    description: "The rows of `composites`, with `is_own`. Beside the private store, your own rows too."
