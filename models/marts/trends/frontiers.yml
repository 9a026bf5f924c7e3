models:
  - name: frontiers
    description: "One row per subject, group and model that beat every earlier one of the group, with when another group passed it. Every trend and lag rests on this."
    columns:
      - {name: subject, data_type: text, description: "`overall`, a category, or an axis id."}
      - {name: is_scope, data_type: boolean, description: "Whether the subject is measured in capability, and not by a benchmark's score."}
      - {name: kind, data_type: text, description: "`all`, `openness` or `country`."}
      - {name: name, data_type: text, description: "The group: `all`, `open`, `closed` or a country."}
      - {name: model_id, data_type: text, description: "{{ doc('model_id') }}"}
      - {name: record_on, data_type: date, description: "{{ doc('record_on') }}"}
      - {name: dated_by, data_type: text, description: "{{ doc('dated_by') }}"}
      - {name: held_until, data_type: date, description: "The date of the group's next record; null for its latest."}
      - {name: value, data_type: double, description: "The model's score, or its capability today: for a provisional one, the low end of its interval."}
      - {name: unit, data_type: text, description: "The value's unit."}
      - {name: height, data_type: double, description: "The value as trends fit it: higher is better, and minutes and speed-ups are logarithms."}
      - {name: height_error, data_type: double, description: "Its standard error; 0 where the source gives none."}
      - {name: direction, data_type: integer, description: "1 if a higher value is better, else -1."}
      - {name: is_logarithmic, data_type: boolean, description: "Whether `height` is the value's logarithm."}
      - {name: is_provisional, data_type: boolean, description: "Whether the capability is provisional."}
      - {name: passed_by_model_id, data_type: text, description: "The first model outside the group with a better value; null if there is none."}
      - {name: passed_on, data_type: date, description: "That model's date."}
      - {name: surely_passed_on, data_type: date, description: "The date of the first that is better by more than the 90% error of the gap."}
      - {name: maybe_passed_on, data_type: date, description: "The date of the first that could be better, within that error."}
      - {name: lag_is_at_least, data_type: boolean, description: "Whether it was passed by the subject's oldest model, so that the true lag may be longer."}
      - {name: newest_on, data_type: date, description: "The date of the subject's newest model, where its trends end."}
      - {name: provenance, data_type: text, description: "{{ doc('provenance') }}"}
