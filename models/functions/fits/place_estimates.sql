{{ config(parameters='fitted_json') }}

with fitted as (
    select unnest(from_json(fitted_json, '[{
        "axis_id": "text", "model_id": "text", "estimate": "double", "low": "double", "high": "double",
        "scores_used": "bigint", "narrows": "double"
    }]'), recursive := true)
)

select * from (
    {{ possible_estimates(
        'fitted', ref('all_models').identifier ~ '()', ref('all_scores').identifier ~ '()', ref('axes').identifier,
        ref('benchmark_needs').identifier, ref('release').identifier
    ) }}
)
