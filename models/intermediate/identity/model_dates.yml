models:
  - name: model_dates
    description: "One row per name and date that stands for a model: the seed `snapshot_dates`, and the launch of each name that has at most one snapshot. It is published because `resolve_model` reads it."
    config: {contract: {enforced: true}, meta: {published: true}}
    columns:
      - {name: name_id, data_type: text, description: "The name as an id, without a date or a word such as preview."}
      - {name: is_preview, data_type: boolean, description: "Whether the name carries preview, beta, exp or latest."}
      - {name: model_id, data_type: text, description: "The model that the name means with such a date."}
      - {name: dated_on, data_type: date, description: "The seed's day, or the launch."}
      - {name: days_before, data_type: integer, description: "How much earlier a name's date may be. Null for no limit."}
      - {name: days_after, data_type: integer, description: "How much later it may be."}
      - {name: is_from_data, data_type: boolean, description: "Whether the row comes from a source's launch date, and not from the seed."}
