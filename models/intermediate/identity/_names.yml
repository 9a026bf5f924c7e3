models:
  - name: int_labels
    description: "One row per source, name and day of a run, and one with no day. These are the public names."
  - name: int_names
    description: "The same rows, each with its model and run settings from `resolve_model`."
  - name: int_display_names
    description: "One row per model id, with the name to show and the size that the id states."
