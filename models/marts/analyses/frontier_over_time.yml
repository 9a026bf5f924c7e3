models:
  - name: frontier_over_time
    description: "How has the frontier moved? One row per scope, group and model whose capability beat every earlier one of the group."
    columns:
      - {name: scope, data_type: text, description: "`overall`, or a category."}
      - {name: kind, data_type: text, description: "`all`, `openness` or `country`."}
      - {name: name, data_type: text, description: "The group: `all`, `open`, `closed` or a country."}
      - {name: record_on, data_type: date, description: "{{ doc('record_on') }}"}
      - {name: dated_by, data_type: text, description: "{{ doc('dated_by') }}"}
      - {name: model_id, data_type: text, description: "The model, as in `models`."}
      - {name: standing, data_type: double, description: "The model's standing today, from 0 to 100; null if it is provisional."}
      - {name: standing_low, data_type: double, description: "Lower end of its 90% interval."}
      - {name: standing_high, data_type: double, description: "Upper end of its 90% interval."}
      - {name: provenance, data_type: text, description: "`estimated`, or `demo`."}
      - {name: capability, data_type: double, description: "The model's capability today."}
      - {name: capability_low, data_type: double, description: "Lower end of its 90% interval."}
      - {name: capability_high, data_type: double, description: "Upper end of its 90% interval."}
      - {name: is_provisional, data_type: boolean, description: "Whether that capability is provisional. It then counts as `capability_low`."}
