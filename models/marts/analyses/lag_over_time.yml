models:
  - name: lag_over_time
    description: "How far behind the frontier was each group? One row per scope, group and month."
    columns:
      - {name: scope, data_type: text, description: "`overall`, or a category."}
      - {name: kind, data_type: text, description: "`openness` or `country`."}
      - {name: name, data_type: text, description: "The group: `open`, `closed` or a country."}
      - {name: day, data_type: date, description: "The month's last day; in the last month, the date of the newest model."}
      - {name: model_id, data_type: text, description: "The group's best model by that day."}
      - {name: standing, data_type: double, description: "Its standing today; null if it is provisional."}
      - {name: leader_model_id, data_type: text, description: "The best model of all by that day."}
      - {name: leader_standing, data_type: double, description: "Its standing today; null if it is provisional."}
      - {name: points_behind, data_type: double, description: "The leader's capability minus the group's."}
      - {name: passed_by_model_id, data_type: text, description: "The first model with a better capability than the group's best; null while the group leads."}
      - {name: passed_on, data_type: date, description: "That model's date."}
      - {name: lag_months, data_type: double, description: "Months from `passed_on` to `day`; 0 while the group leads."}
      - {name: lag_is_at_least, data_type: boolean, description: "Whether that model is the oldest with a capability, so that the true lag may be longer."}
      - {name: provenance, data_type: text, description: "`estimated`, or `demo`."}
      - {name: capability, data_type: double, description: "The capability of the group's best."}
      - {name: lag_low, data_type: double, description: "The lag since a model surely passed it, by the 90% error of their gap."}
      - {name: lag_high, data_type: double, description: "The lag since a model may have passed it."}
