models:
  - name: stg_sources
    description: Every source's licence and credit, from the packaged catalogue and the home's `seeds/sources.csv`.

sources:
  - name: raw
    tables:
      - name: home_sources
        description: The home's `seeds/sources.csv`, without the login, query or token of any address.
