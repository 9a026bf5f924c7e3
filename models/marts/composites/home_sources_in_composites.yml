models:
  - name: home_sources_in_composites
    description: >
      One row per source of the home's `seeds/sources.csv` and cohort of a published composite version
      that it has entered. That composite then differs from the one in a home without the source.
    columns:
      - {name: source, data_type: text, description: "The home's source."}
      - {name: version, data_type: text, description: "The published composite version."}
      - {name: category, data_type: text, description: "The composite's category."}
      - {name: benchmark_id, data_type: text, description: "The benchmark whose pinned cohort it has entered."}
      - {name: models, data_type: bigint, description: "The models whose score in that cohort comes from this source."}
