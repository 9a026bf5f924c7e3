{{ config(parameters='subject, of_version := null, max_cost := null, ' ~ shortlist_parameters()) }}

with boards as (
    {{ boards_meant() }}
),

ranking as (
    select
        runs.* replace (nullif(runs.cost_usd, 0) as cost_usd),
        boards.* exclude (axis_id),
        {{ merit('runs.score', 'boards.higher_is_better') }} as merit,
        runs.model_id as label,
        (runs.cost_usd, runs.score_id) as tie_break,
        (runs.source, runs.cost_basis) as cost_scale
    from ({{ today_or_as_of('all_runs', 'ranked_runs_as_of') }}) as runs
    inner join boards using (axis_id)
    qualify own or not runs.is_own or bool_and(runs.is_own) over ()
),

{{ shortlist(
    'rank model_id effort configuration score stderr cost_usd cost_basis provenance provenance_class source axis_id
    score_id on_frontier open_weights organisation higher_is_better',
    more='harness has_few_models',
    of_runs=true
) }}
