select * from (
    {{ weighed_results(
        ref('leaderboards'), ref('axes'), ref('benchmarks'), ref('benchmark_families'), ref('difficulties')
    ) }}
)
order by scope, model_id, axis_id
