models:
  - name: oddities
    description: "One row per odd thing in the sources' data. None stops a build, and each is named once, by the build that first finds it."
    columns:
      - {name: kind, data_type: text, description: "The table that has its details: checks, feed_health, home_sources_in_composites, impossible_dates, name_conflicts, run_conflicts or surprises."}
      - {name: subject, data_type: text, description: "The run, model or board."}
      - {name: detail, data_type: text, description: "What is odd about it."}
