models:
  - name: citations
    description: "citations(): for each `score_id` of `scores`, the sentences to cite. They hold all that qualifies the run, its source and terms, and the release."
