models:
  - name: country_and_lab_gaps
    description: "How far behind is each country or lab? One row per category and country or lab, with its best standing."
    columns:
      - {name: version, data_type: text, description: "The newest composite version; null if it does not score that model."}
      - {name: category, data_type: text, description: "`overall`, or a category."}
      - {name: kind, data_type: text, description: "`country` or `lab`."}
      - {name: name, data_type: text, description: "The country or lab."}
      - {name: best_model_id, data_type: text, description: "Its model with the best standing."}
      - {name: rank, data_type: bigint, description: "That model's rank by standing."}
      - {name: best_composite, data_type: double, description: "That model's composite in that version."}
      - {name: points_behind, data_type: double, description: "The leader's capability minus this model's."}
      - {name: coverage, data_type: double, description: "That composite's coverage."}
      - {name: vendor_claims, data_type: bigint, description: "Vendors' claims among that composite's components."}
      - {name: standing, data_type: double, description: "The model's standing today, from 0 to 100."}
      - {name: standing_low, data_type: double, description: "Lower end of its 90% interval."}
      - {name: standing_high, data_type: double, description: "Upper end of its 90% interval."}
      - {name: benchmarks, data_type: bigint, description: "Benchmark families that the standing rests on."}
      - {name: released_on, data_type: date, description: "The day of that model's launch."}
      - {name: provenance, data_type: text, description: "`estimated`, or `demo`."}
      - {name: capability, data_type: double, description: "That model's capability."}
