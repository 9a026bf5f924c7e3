models:
  - name: int_offer_spans
    description: Each offer, once for every unbroken run of its list's snapshots that held it.
  - name: int_offer_names
    description: The model that each seller's name stands for, for a maker and for a host, by period.
  - name: int_listings
    description: What each list says that a seller asks for a model, with its days and how fresh the word is.
  - name: int_retirements
    description: One row per model and seller that has stopped selling it, or has said when it will.
  - name: int_rival_offers
    description: One row per model, seller, period and list, with the lists in order of freshness.
