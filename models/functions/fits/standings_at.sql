{{ config(parameters='moment, difficulties_json') }}

with fitted_then as materialized (
    select unnest(from_json(difficulties_json, '[{
        "axis_id": "text", "difficulty": "double", "difficulty_error": "double", "centre": "double", "slope": "double",
        "slope_error": "double", "noise": "double", "category_spread": "double", "degrees_of_freedom": "double"
    }]'), recursive := true)
),

boards_then as (
    select * from {{ ref('leaderboard_history').identifier }}
    where valid_from <= moment::timestamp and (valid_to is null or valid_to > moment::timestamp)
),

models_then as (
    select model_id from {{ ref('score_history').identifier }}
    where valid_from <= moment::timestamp and (valid_to is null or valid_to > moment::timestamp)
    union
    select model_id from {{ ref('arena_ratings').identifier }}
    where published_on <= moment::date
),

members as (
    {{ scope_members('boards_then', ref('axes').identifier, 'models_then') }}
),

evidence as (
    {{ weighed_results(
        'boards_then', ref('axes').identifier, ref('benchmarks').identifier,
        ref('benchmark_families').identifier, 'fitted_then'
    ) }}
)

select
    *,
    false as is_own
from ({{ standings_of('evidence', 'members', 'fitted_then', ref('release').identifier) }})
