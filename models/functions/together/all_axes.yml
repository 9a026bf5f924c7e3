models:
  - name: all_axes
    description: "The rows of `axes`, with `is_own`. Beside the private store, your own rows too."
