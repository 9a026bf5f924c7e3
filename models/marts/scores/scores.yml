models:
  - name: scores
    description: "One row per current published result."
    data_tests:
      - one_row_per:
          name: scores_has_one_row_per_key
          arguments: {grain: "score_id"}
    columns:
      - {name: score_id, data_type: text, description: "{{ doc('score_id') }}", constraints: [{type: not_null}]}
      - name: axis_id
        data_type: text
        description: "{{ doc('axis_id') }}"
        constraints: [{type: not_null}]
        data_tests:
          - relationships:
              name: scores_axis_id_is_in_axes
              arguments: {to: ref('axes'), field: axis_id}
      - {name: benchmark_id, data_type: text, description: "{{ doc('benchmark_id') }}", constraints: [{type: not_null}]}
      - {name: benchmark_version, data_type: text, description: "{{ doc('benchmark_version') }}"}
      - {name: tools, data_type: boolean, description: "{{ doc('tools') }}"}
      - {name: harness, data_type: text, description: "{{ doc('harness') }}"}
      - name: model_id
        data_type: text
        description: "{{ doc('model_id') }}"
        data_tests:
          - relationships:
              name: scores_model_id_is_in_models
              arguments: {to: ref('models'), field: model_id}
      - {name: model_label, data_type: text, description: "{{ doc('model_label') }}"}
      - name: effort
        data_type: text
        description: "{{ doc('effort') }}"
        data_tests:
          - accepted_values:
              name: scores_effort_is_an_accepted_value
              arguments: {values: [none, minimal, low, medium, high, xhigh, max, thinking]}
      - {name: thinking_budget, data_type: text, description: "{{ doc('thinking_budget') }}"}
      - {name: host, data_type: text, description: "{{ doc('host') }}"}
      - {name: quantisation, data_type: text, description: "{{ doc('quantisation') }}"}
      - {name: configuration, data_type: text, description: "{{ doc('configuration') }}"}
      - {name: revision, data_type: bigint, description: "{{ doc('revision') }}"}
      - {name: score, data_type: double, description: "{{ doc('score') }} Where a board rounds one fraction in several ways, its fullest spelling.", constraints: [{type: not_null}]}
      - {name: unit, data_type: text, description: "{{ doc('unit') }}"}
      - {name: higher_is_better, data_type: boolean, description: "{{ doc('higher_is_better') }}"}
      - {name: stderr, data_type: double, description: "{{ doc('stderr') }}"}
      - {name: cost_usd, data_type: double, description: "{{ doc('cost_usd') }}"}
      - {name: cost_basis, data_type: text, description: "{{ doc('cost_basis') }}"}
      - {name: provenance_class, data_type: text, description: "{{ doc('provenance_class') }}", constraints: [{type: not_null}]}
      - {name: unranked_reason, data_type: text, description: "{{ doc('unranked_reason') }}"}
      - {name: evaluated_on, data_type: date, description: "{{ doc('evaluated_on') }}"}
      - {name: source_record, data_type: json, description: "{{ doc('source_record') }}"}
      - name: provenance
        data_type: text
        description: "{{ doc('provenance') }}"
        data_tests:
          - accepted_values:
              name: scores_provenance_is_an_accepted_value
              arguments: {values: [measured, community_reported, vendor_claimed, estimated, demo]}
      - {name: source, data_type: text, description: "{{ doc('source') }}"}
      - {name: feed, data_type: text, description: "{{ doc('feed') }}"}
      - {name: source_url, data_type: text, description: "{{ doc('source_url') }}"}
      - {name: licence, data_type: text, description: "{{ doc('licence') }}"}
      - name: snapshot_id
        data_type: text
        description: "{{ doc('snapshot_id') }}"
        constraints: [{type: not_null}]
        data_tests:
          - relationships:
              name: scores_snapshot_id_is_in_snapshots
              arguments: {to: ref('snapshots'), field: snapshot_id}
      - {name: run_id, data_type: text, description: "{{ doc('run_id') }}"}
      - {name: source_page_url, data_type: text, description: "{{ doc('source_page_url') }}"}
      - {name: interval_low, data_type: double, description: "{{ doc('interval_low') }}"}
      - {name: interval_high, data_type: double, description: "{{ doc('interval_high') }}"}
