sources:
  - name: raw
    tables:
      - name: home_aliases
        description: The home's `seeds/aliases.csv`.
      - name: home_composite_axes
        description: The home's `seeds/composite_axes.csv`.
      - name: home_models
        description: The home's `seeds/models.csv`.

models:
  - name: stg_home__aliases
    description: "The rows of the home's aliases.csv, without their reasons."
  - name: stg_home__composite_axes
    description: "The rows of the home's composite_axes.csv."
  - name: stg_home__models
    description: "The facts in the home's models.csv, without its prices."
