models:
  - name: feed_health
    description: "One row per feed that is in use or failing, as of its last fetch. `evalhouse status` reads the same account."
    columns:
      - {name: source, data_type: text, description: "{{ doc('source') }}"}
      - {name: feed, data_type: text, description: "{{ doc('feed') }}"}
      - {name: state, data_type: text, description: "current, stale, frozen, undated, no longer listed, held (some rows are held back), rejected or failed."}
      - {name: outcome, data_type: text, description: "What became of its last download, as in `feed_outcomes`."}
      - {name: needs_person, data_type: boolean, description: "Whether `evalhouse status --check` names it."}
      - {name: data_date, data_type: date, description: "The day on which the copy in use was first seen."}
      - {name: newest_date, data_type: date, description: "The newest date in the data itself."}
      - {name: failing_since, data_type: timestamp, description: "When it, or its zip or listing, began to fail (UTC)."}
      - {name: row_count, data_type: bigint, description: "Rows in use."}
      - {name: held_rows, data_type: bigint, description: "Rows in doubt, which the table `held_rows` lists."}
      - {name: snapshot_id, data_type: text, description: "The snapshot in use."}
      - {name: caveat, data_type: text, description: "A sentence to show beside its figures; null if it is current."}
