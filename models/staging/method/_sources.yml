sources:
  - name: raw
    tables:
      - name: method
        description: One row, with the fingerprint of all that decides a number.

models:
  - name: stg_method
    description: "One row, with the fingerprint of the method."
