models:
  - name: int_checks__arena
    description: "Arena's ranks and bounds, published beside rebuilt."
  - name: int_checks__boards
    description: "Each board's own arithmetic, published beside rebuilt."
  - name: int_modelcap_families
    description: "One row per ModelCap record and family: its score, weighted by share and confidence."
  - name: int_modelcap_fusion_terms
    description: "One row per term of a fused record, with its inverse-variance weight."
  - name: int_modelcap_steps
    description: "One row per record and specialist family: its capped difference, and the step that it makes."
