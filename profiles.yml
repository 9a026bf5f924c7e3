evalhouse:
  target: work
  outputs:
    work:
      type: duckdb
      path: work.duckdb # In the home: the plugin finds it there.
      threads: 2 # One prepares a query while the other waits for DuckDB.
      config_options: # `settings` would be run again for each model.
        memory_limit: 1GB
        autoinstall_known_extensions: false
      plugins:
        - module: evalhouse.jobs.plugin
          alias: evalhouse
