models:
  - name: parse_model_name
    description: "parse_model_name(label): one row with what the spelling rules and `model_dates` make of a name, before aliases."
