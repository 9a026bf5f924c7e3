models:
  - name: result_changes
    description: >
      result_changes(timestamp): what the results have brought since that moment (UTC), the most notable of each `kind`
      first: a new leader, new model, newly ranked model, new benchmark, new benchmark version or restatement. Each row
      has a `subject`, and the columns that describe its kind.
  - name: offer_changes
    description: >
      offer_changes(from_day, to_day, published := null): one row for each model and `kind` of change between the two
      days: a first price, price cut, price rise, withdrawn price, announced price, retirement or announced retirement.
      `published` is as for `models_seen`, on the first day.
  - name: models_seen
    description: >
      models_seen(day, published := null): the rows of `all_models()` as a reader saw them on that day, with the
      announced prices and retirements that had fallen due. `published` is a JSON list of the rows of `models` in that
      day's release, where they differ from today's. Without it, the price lists' own dates decide.
  - name: standings_before
    description: >
      standings_before(timestamp): the standings of the results of that moment (UTC), on today's scale. A model whose
      results have not changed has today's capability, so a difference is never the noise of a new fit.
