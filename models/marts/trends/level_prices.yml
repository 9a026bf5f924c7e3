models:
  - name: level_prices
    description: "One row per subject, level, reading and period: the cheapest model at or above that level. The levels are the records that stood on each 1 January."
    columns:
      - {name: subject, data_type: text, description: "`overall`, a category, or an axis id."}
      - {name: level_model_id, data_type: text, description: "The model whose record is the level."}
      - {name: level, data_type: double, description: "Its capability or score."}
      - {name: reading, data_type: text, description: "`probably` takes the values as they are. `surely` and `maybe` move the bar by the 90% error of each model's gap to it."}
      - {name: valid_from, data_type: date, description: "The first day of the period."}
      - {name: valid_to, data_type: date, description: "The first day after it. The last period ends with the subject's newest model."}
      - {name: model_id, data_type: text, description: "The cheapest model."}
      - {name: price_usd, data_type: double, description: "Its list price per million tokens, at three input tokens to one of output."}
      - {name: is_assumed, data_type: boolean, description: "Whether no list vouches for this price as early as `valid_from`."}
