models:
  - name: all_answers
    description: "One row per result, question and attempt. No public source gives these, so there are rows only beside the private store."
