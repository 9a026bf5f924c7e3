models:
  - name: trends
    description: "How fast does the field move? One row per scope, measure and name: over the last two years, and for lags the last one."
    columns:
      - {name: measure, data_type: text, description: "`growth`, `doubling_days`, `lag_months` or `price_fall`."}
      - {name: name, data_type: text, description: "`frontier`; for a lag `open` or a country; for a price, the model whose record is the level."}
      - {name: value, data_type: double, description: "The figure."}
      - {name: low, data_type: double, description: "Lower end of its 90% interval."}
      - {name: high, data_type: double, description: "Upper end. Null for a doubling time, if there may be no growth at all."}
      - {name: unit, data_type: text, description: "The figure's unit."}
      - {name: period_start, data_type: date, description: "The first day that it rests on."}
      - {name: period_end, data_type: date, description: "The last."}
      - {name: models, data_type: bigint, description: "How many records, or prices, it rests on."}
      - {name: model_id, data_type: text, description: "At the period's end: the record holder, the group's best, or the cheapest model."}
      - {name: year_before, data_type: double, description: "For a lag, its mean over the same days a year earlier."}
      - {name: is_at_least, data_type: boolean, description: "For a lag, whether it may be longer, because no older model is known."}
      - {name: level_model_id, data_type: text, description: "For a price, the model whose record is the level."}
      - {name: level, data_type: double, description: "That record."}
      - {name: start_value, data_type: double, description: "For growth, the fitted line at `period_start`. For a price, the price then."}
      - {name: end_value, data_type: double, description: "The same at `period_end`."}
      - {name: subject, data_type: text, description: "`overall` or a category; from the macro, also an axis id."}
      - {name: provenance, data_type: text, description: "`estimated`, or `demo`."}
