{{ config(parameters='subject, of_version := null, ' ~ shortlist_parameters()) }}

with boards as (
    {{ boards_meant() }}
),

ranking as (
    select
        scored.*,
        boards.* exclude (axis_id),
        {{ merit('scored.score', 'boards.higher_is_better') }} as merit,
        scored.model_id as label,
        scored.model_id as tie_break
    from ({{ today_or_as_of('all_leaderboards', 'leaderboards_as_of') }}) as scored
    inner join boards using (axis_id)
    -- A benchmark that only your own results are on needs no `own`.
    qualify own or not scored.is_own or bool_and(scored.is_own) over ()
),

{{ shortlist(
    'rank model_id score stderr best_rank worst_rank percentile effort provenance axis_id cohort_size open_weights
    organisation cost_usd provenance_class score_id higher_is_better',
    more='harness has_few_models'
) }}
