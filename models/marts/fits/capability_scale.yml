models:
  - name: capability_scale
    description: "One row: what the numbers of capability mean in this release."
    columns:
      - {name: is_anchored, data_type: boolean, description: "Whether the data hold ten of the `anchors`, so that a number means the same as in other releases."}
      - {name: meaning, data_type: text, description: "The scale in one sentence, to show beside its numbers."}
