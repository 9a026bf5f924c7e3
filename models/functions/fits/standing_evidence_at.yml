models:
  - name: standing_evidence_at
    description: >
      standing_evidence_at(timestamp): the results that the fit of `difficulties` would read at that moment (UTC), as logits or logarithms.
