models:
  - name: release
    description: "One row that names this release."
    columns:
      - {name: release_id, data_type: text, description: "Id derived from the public snapshots and the method. Cite it with any number."}
      - {name: method_id, data_type: text, description: "Fingerprint of the files that make a release (readers, SQL, seeds, fits), and of the home's public seeds."}
      - {name: last_changed_at, data_type: timestamp, description: "{{ doc('last_changed_at') }}"}
      - {name: snapshot_count, data_type: bigint, description: "Snapshots in the history."}
      - {name: is_demo, data_type: boolean, description: "{{ doc('is_demo') }}"}
