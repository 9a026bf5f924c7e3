name: evalhouse
profile: evalhouse
require-dbt-version: ">=1.11.0"

test-paths: [tests/data]
clean-targets: [target]

flags:
  send_anonymous_usage_stats: false
  require_generic_test_arguments_property: true

on-run-end: "{{ publish(results) }}"

models:
  evalhouse:
    staging:
      +materialized: ephemeral # They only select and rename, and dbt is slow to make a view.
    intermediate:
      +materialized: table_in_place
    marts:
      +materialized: table_in_place
      +contract: {enforced: true}
      +meta: {published: true}
    functions:
      +materialized: table_function
      +meta: {published: true}

seeds:
  evalhouse:
    +full_refresh: true # So that a seed can gain a column under an existing work database.
    # Python reads these two folders; no SQL does.
    importers:
      +enabled: false
    readers:
      +enabled: false

data_tests:
  evalhouse:
    warnings:
      +severity: warn
