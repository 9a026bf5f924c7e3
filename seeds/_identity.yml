seeds:
  - name: snapshot_dates
    description: The dates by which hosts and catalogues name each model, from its id or its release date.
    config:
      meta: {published: true}
      column_types: {name_id: text, is_preview: boolean, model_id: text, dated_on: date, days_either_side: integer}
    columns:
      - {name: name_id, description: "The name as an id, without a date or a word such as preview."}
      - {name: is_preview, description: "Whether the name carries preview, beta, exp or latest."}
      - {name: model_id, description: "{{ doc('model_id') }}"}
      - {name: dated_on, description: "The day. The name with this day, or its month, means the model."}
      - {name: days_either_side, description: "How far off a day may be, as hosts list a model on different days. 0 where the name has several snapshots."}
  - name: makers_sites
    description: Where each maker of models publishes, and its reports on arXiv. A figure from there is that maker's claim.
    config:
      column_types: {organisation: text, sites: text, arxiv_papers: text}
