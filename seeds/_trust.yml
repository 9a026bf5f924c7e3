seeds:
  - name: check_kinds
    description: What each of the `checks` rebuilds.
    config:
      meta: {published: true}
    columns:
      - {name: check_name, description: "The check, as in `checks`."}
      - {name: figure, description: "The kind of number that it rebuilds: score, interval or rank."}
      - {name: description, description: "The published number, and what it is set against."}
  - name: licences
    description: Whether each set of terms allows commercial use. This is our reading of them, and no legal advice.
    config:
      meta: {published: true}
    columns:
      - {name: licence, description: "The terms, as in `scores` and `sources`."}
      - {name: commercial_use, description: "allowed, not allowed or not stated."}
      - {name: conditions, description: "What the terms ask of someone who reuses the figures."}
