models:
  - name: feed_outcomes
    description: "One row per observation that was news or a failure, up to this build. `evalhouse status` has later ones."
    columns:
      - {name: source, data_type: text, description: "{{ doc('source') }}"}
      - {name: feed, data_type: text, description: "{{ doc('feed') }}"}
      - {name: observed_at, data_type: timestamp, description: "{{ doc('observed_at') }}"}
      - name: outcome
        data_type: text
        description: "landed, held (in part), withdrawn, left out (a new file that is not read), failed, rejected, retracted or damaged."
        data_tests:
          - accepted_values:
              name: a_feed_has_a_known_outcome
              arguments: {values: [landed, held, left out, withdrawn, failed, rejected, retracted, damaged]}
      - {name: cause, data_type: text, description: "Why a feed was not landed or was withdrawn, or what is notable about one that was, such as a new version."}
      - {name: resolved_at, data_type: timestamp, description: "For a failure, when the feed was next in order (UTC); null while it still fails."}
