seeds:
  - name: benchmark_families
    description: >
      Benchmarks that count once together in a standing, and those that the fits leave out.
      A benchmark that is not listed is a family of its own, and counts.
    config:
      meta: {published: true}
      column_types: {measures_capability: boolean}
    columns:
      - name: benchmark_id
        description: The benchmark, as in `benchmarks`.
        data_tests: [unique]
      - {name: family, description: "Benchmarks that share their questions, their runs or their design."}
      - {name: measures_capability, description: "False if it takes no part in standings or estimates."}
      - {name: reason, description: "Why it is listed so."}
  - name: anchors
    description: >
      Well-measured models that pin the scale of capability: together, those in the data keep the mean and the
      spread that they have here. Changing a row changes what every number means.
    config:
      meta: {published: true}
      column_types: {capability: double}
    columns:
      - {name: model_id, description: "The model, as in `models`."}
      - {name: capability, description: "Its overall capability on the sources of 2026-10-21, with GPT-4 (0613) at 100 and GPT-5 at 200."}
  - name: benchmark_needs
    description: >
      What a model must have to be run on a benchmark. One that is known to lack it gets no estimate there.
      A benchmark that is not listed needs nothing.
    config:
      meta: {published: true}
      column_types: {needs_images: boolean, needs_tool_calling: boolean, needs_context_tokens: bigint}
    columns:
      - {name: benchmark_id, description: "The benchmark, as in `benchmarks`."}
      - {name: needs_images, description: "Whether the model must take images."}
      - {name: needs_tool_calling, description: "Whether it must call tools."}
      - {name: needs_context_tokens, description: "The least context that it must have, if any."}
      - {name: reason, description: "Why."}
