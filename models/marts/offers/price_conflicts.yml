models:
  - name: price_conflicts
    description: "One row per list that disagrees today with the maker's price in use."
    columns:
      - {name: model_id, data_type: text, constraints: [{type: not_null}], description: "{{ doc('model_id') }}"}
      - {name: seller, data_type: text, description: "The maker."}
      - {name: source, data_type: text, description: "The list whose price is used, as its word is the freshest."}
      - {name: input_price_usd, data_type: double, constraints: [{type: not_null}], description: "US dollars per million input tokens."}
      - {name: output_price_usd, data_type: double, constraints: [{type: not_null}], description: "US dollars per million output tokens."}
      - {name: stated_on, data_type: date, description: "How fresh that word is: the day on which the price started or was seen to change, or else the launch of the newest model that the list then knew."}
      - {name: other_source, data_type: text, description: "The list that disagrees."}
      - {name: other_input_price_usd, data_type: double, description: "Its price per million input tokens."}
      - {name: other_output_price_usd, data_type: double, description: "Its price per million output tokens."}
      - {name: other_stated_on, data_type: date, description: "How fresh its word is."}
      - {name: other_snapshot_id, data_type: text, description: "Its copy, in `snapshots`."}
