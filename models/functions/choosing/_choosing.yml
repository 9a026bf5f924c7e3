models:
  - name: top
    description: >
      top(subject, provisional := false, ...): the models by capability, `overall` or in a category, best first.
      Every `top` macro takes these filters, which apply after ranking: open_weights, max_price (output),
      max_input_price, max_parameters, min_context, released_after, needs (a list), best_value and mix ('3:1'), and
      also own and as_of. `behind_leader` is a row's gap to the unfiltered leader, and `position` its order. With
      with_left_out := true the other rows come too, and `left_out` and `unknown_facts` say why. Here as_of needs
      `fit`, that day's rows of all_standings() as JSON, as the release stores only today's. `facts_seen`
      replaces models' facts with those that a reader saw earlier, for `changes`.
  - name: top_composite
    description: "top_composite(category, version, ...): the models by one composite, under the filters of `top`."
  - name: top_benchmark
    description: >
      top_benchmark(subject, of_version := null, ...): each model's chosen score, under the filters of `top`. The
      subject is an axis id, or a benchmark id for one version (by default the current one) in each of its
      harnesses, each ranked by itself. `has_few_models` marks an axis with too few to name a leader, and `no_model_newer_than` dates one that
      has only old models.
  - name: top_runs
    description: >
      top_runs(subject, of_version := null, max_cost := null, ...): as top_benchmark, but one row per run, with that
      run's cost. Best value goes by that cost.
  - name: top_arena
    description: "top_arena(arena, category, ...): the latest listings of one Arena board, under the filters of `top`."
