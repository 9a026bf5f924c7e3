{{ config(parameters='moment') }}

with boards_then as (
    select * from {{ ref('leaderboard_history').identifier }}
    where valid_from <= moment::timestamp and (valid_to is null or valid_to > moment::timestamp)
)

select * from (
    {{ fit_evidence(
        'boards_then', ref('axes').identifier, ref('benchmarks').identifier,
        ref('benchmark_families').identifier, ref('anchors').identifier
    ) }}
)
