models:
  - name: model_spellings
    description: "One row per known spelling of a model: its id, its name, and each source's label, with what the name rules make of it."
    columns:
      - {name: spelling, data_type: text, description: "The name, in lower case."}
      - {name: model_id, data_type: text, description: "{{ doc('model_id') }}"}
      - {name: effort, data_type: text, description: "The reasoning effort that the name states."}
      - {name: thinking_budget, data_type: text, description: "The thinking budget that the name states."}
