models:
  - name: axis_freshness
    description: "One row per axis that has scores, with the health of the feeds that give most of them."
    columns:
      - {name: axis_id, data_type: text, description: "{{ doc('axis_id') }}"}
      - {name: source, data_type: text, description: "{{ doc('source') }}"}
      - {name: state, data_type: text, description: "As in `feed_health`."}
      - {name: data_date, data_type: date, description: "The day on which the copy in use was first seen."}
      - {name: newest_date, data_type: date, description: "The newest date in the data itself."}
      - {name: caveat, data_type: text, description: "A sentence to show wherever the axis is ranked; null if it is current."}
