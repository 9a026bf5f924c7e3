{{ config(parameters='subject, provisional := false, fit := null, ' ~ shortlist_parameters()) }}
-- noqa: disable=RF03
-- A bare name is a parameter, so columns are qualified.

with placed as (
    select * from {{ ref('all_standings').identifier }}() as today
    where as_of is null and today.scope = subject and (own or not today.is_own)
    union all by name
    select * from (
        select unnest(from_json(coalesce(fit::text, '[]'), '[{
            "scope": "text", "model_id": "text", "rank": "bigint", "best_rank": "bigint", "worst_rank": "bigint",
            "capability": "double", "capability_low": "double", "capability_high": "double", "standing": "double",
            "standing_low": "double", "standing_high": "double", "benchmarks": "bigint", "provenance": "text",
            "reason": "text", "is_own": "boolean"
        }]'), recursive := true)
        where
            case
                when (as_of is null) = (fit is null) then true
                else error('as_of and fit go together: see docs/choosing.md')
            end
    ) as earlier
    where earlier.scope = subject
),

newest_composite as (
    select * from ({{ composites_and_unscored() }}) as scored
    where
        scored.category = subject and scored.version in (
            select versions.version from {{ ref('composite_versions').identifier }} as versions
            where versions.is_newest
        )
),

ranking as (
    select
        placed.*,
        newest_composite.* exclude (model_id, category, rank, is_own),
        nullif(placed.scope, 'overall') as category,
        1 as board,
        placed.capability as merit,
        placed.model_id as label,
        placed.model_id as tie_break
    from placed
    left join newest_composite using (model_id)
),

{{ shortlist(
    'rank best_rank worst_rank model_id standing standing_low standing_high benchmarks scope category provenance
    composite version benchmarks_present benchmarks_canonical coverage vendor_claims leave_one_out_low
    leave_one_out_high',
    more='capability capability_low capability_high reason',
    provisional='provisional'
) }}
