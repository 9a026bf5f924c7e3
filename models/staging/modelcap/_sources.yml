sources:
  - name: raw
    tables:
      - name: index_records
        description: The records of ModelCap exports, by content.

models:
  - name: stg_modelcap__observations
    description: "One row per observation of a ModelCap record."
  - name: stg_modelcap__records
    description: "One row per record of the ModelCap export in use."
