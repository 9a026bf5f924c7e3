sources:
  - name: raw
    tables:
      - name: snapshots
        description: Each feed's accepted contents, in observed order.
      - name: outcomes
        description: Each observation that was news or a failure.
      - name: feed_health
        description: Each feed's health, as `evalhouse status` gives it.
      - name: held_rows
        description: Each row of a last download that the guard doubts.
      - name: known_oddities
        description: The oddities of the build before, and one empty row if there was one.
      - name: results
        description: Each distinct published score, with its provenance, tools and harness.
      - name: members
        description: Which contents hold which results.
      - name: version_changes
        description: Each time that a board went from one version to another. No feed means all of the source's.

models:
  - name: stg_feed_health
    description: "Each feed's health, as the replay of the archive found it."
  - name: stg_held_rows
    description: "Each row of a last download that the guard doubts."
  - name: stg_members
    description: "Which results each copy of a feed holds."
  - name: stg_outcomes
    description: "What became of each download that was news or a failure."
  - name: stg_results
    description: "Each distinct result, once, however many copies of its feed hold it."
  - name: stg_snapshots
    description: "Each accepted copy of a feed, with the period in which it was in use."
  - name: stg_version_changes
    description: "Each time that a board began a new version, or went back to an earlier one."
