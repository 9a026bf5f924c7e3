{{ config(parameters='placed_scores') }}

with own as (
    select unnest(placed_scores, max_depth := 2)
),

chosen as (
    select * from own
    where is_chosen
),

members as (
    {{ scope_members('chosen', ref('axes').identifier, 'own') }}
),

evidence as (
    {{ weighed_results(
        'chosen', ref('axes').identifier, ref('benchmarks').identifier,
        ref('benchmark_families').identifier, ref('difficulties').identifier
    ) }}
),

public_standings as (
    select * from {{ ref('standings').identifier }}
    union all by name
    select * from {{ ref('without_standing').identifier }}
)

select * from (
    {{ standings_of(
        'evidence', 'members', ref('difficulties').identifier, ref('release').identifier, 'public_standings'
    ) }}
)
