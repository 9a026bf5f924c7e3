sources:
  - name: raw
    tables:
      - name: model_facts
        description: What the sources say of models, by content.
      - name: offers
        description: What the price lists say that sellers ask. Each distinct offer is stored once.
      - name: offer_members
        description: Which contents hold each offer.

models:
  - name: stg_offer_members
    description: "Which offers each copy of a price list holds."
  - name: stg_model_facts
    description: What each catalogue says of each name, by content.
  - name: stg_offers
    description: Each distinct offer that a price list has held.
