models:
  - name: standings_at
    description: >
      standings_at(timestamp, json): the public rows of `all_standings()` at that moment (UTC), given the rows of `difficulties` for it.
