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
