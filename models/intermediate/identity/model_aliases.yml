models:
  - name: model_aliases
    description: "One row per alias, with both sides passed through the rules. The home's are here only where the alias is a public name. It is published because `resolve_model` reads it."
    config: {contract: {enforced: true}, meta: {published: true}}
    columns:
      - {name: alias_id, data_type: text, description: "The id that the rules alone would give."}
      - {name: model_id, data_type: text, description: "{{ doc('model_id') }}"}
      - {name: source, data_type: text, description: "The only source for which it holds, or `maker` for the maker's own API; null for all."}
      - {name: valid_from, data_type: date, description: "First run date for which it holds."}
      - {name: valid_to, data_type: date, description: "Last run date for which it holds."}
      - {name: effort, data_type: text, description: "{{ doc('effort') }}"}
      - {name: reason, data_type: text, description: "Why the two are one model. Null for the home's rows, whose reasons are private."}
      - {name: is_users, data_type: boolean, description: "{{ doc('is_users') }}"}
      - {name: exact_label, data_type: text, description: "The only spelling for which it holds; null for all."}
