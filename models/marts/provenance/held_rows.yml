models:
  - name: held_rows
    description: "One row per row of a feed's last download that is in doubt, or per feed that is in doubt as a whole."
    columns:
      - {name: source, data_type: text, description: "{{ doc('source') }}"}
      - {name: feed, data_type: text, description: "{{ doc('feed') }}"}
      - {name: kind, data_type: text, description: "unreadable, row, condition, columns, scale, order, rerun, left, unlisted, renamed, older or retracted; docs/operations.md explains each."}
      - {name: subject, data_type: text, description: "The row, in words; null for a whole feed."}
      - {name: reason, data_type: text, description: "The doubt about its board or feed; null where the row alone is in doubt."}
