-- One row per model that has a result, with each fact from the home, or else the first source that gives it.
with snapshot_days as (
    select
        model_id,
        min(dated_on) as dated_on,
        min(dated_on) filter (where days_either_side = 0) as day_in_id
    from {{ ref('snapshot_dates') }}
    group by model_id
),

-- A date over a week before a snapshot's own is that of an earlier snapshot or a preview.
-- The snapshot's day stands in for it, but ranks below any other date.
claims as (
    select
        stated.* exclude (released_on),
        coalesce(snapshot_days.dated_on - stated.released_on > 7, false) as is_too_early,
        case when is_too_early then snapshot_days.dated_on else stated.released_on end as released_on
    from {{ ref('int_model_claims') }} as stated
    left join snapshot_days using (model_id)
),

runs as (
    select
        names.model_id,
        case when spans.valid_to is null then {{ possible_date('spans.evaluated_on', 'spans.valid_from') }} end
            as run_on
    from {{ ref('int_result_spans') }} as spans
    inner join {{ ref('int_names') }} as names
        on
            spans.source = names.source
            and spans.model_label = names.model_label
            and {{ possible_date('spans.evaluated_on', 'spans.valid_from') }} is not distinct from names.evaluated_on
    where not spans.is_system and not names.is_system
    union
    select
        model_id,
        null as run_on
    from {{ ref('int_names') }}
    where source = 'lmarena' and not is_system
),

earliest_claims as (
    select
        model_id,
        min(released_on) as released_on
    from claims
    group by model_id
),

-- Evaluators get a model some weeks early. A run long before every stated release has a wrong date itself.
first_runs as (
    select
        runs.model_id,
        min(runs.run_on) filter (where runs.run_on >= earliest_claims.released_on - 31) as first_run_on
    from runs
    left join earliest_claims using (model_id)
    group by runs.model_id
),

preferred as (
    select
        first_runs.model_id,
        arg_min(claims.organisation, (claims.precedence, claims.organisation)) as organisation,
        arg_min(claims.country, (claims.precedence, claims.country)) as country,
        arg_min(claims.released_on, (claims.is_too_early, claims.precedence, claims.released_on))
        filter (where claims.released_on <= first_runs.first_run_on + 31 or first_runs.first_run_on is null)
            as launched_on,
        least(launched_on, first_runs.first_run_on) as released_on,
        arg_min(claims.open_weights, (claims.precedence, claims.open_weights)) as open_weights,
        arg_min(claims.context_tokens, (claims.precedence, claims.context_tokens)) as context_tokens,
        arg_min(claims.tool_calling, (claims.precedence, claims.tool_calling)) as tool_calling,
        arg_min(claims.structured_output, (claims.precedence, claims.structured_output)) as structured_output,
        arg_min(claims.image_input, (claims.precedence, claims.image_input)) as image_input,
        arg_min(claims.parameters, (claims.precedence, claims.parameters)) as parameters
    from first_runs
    left join claims using (model_id)
    group by first_runs.model_id, first_runs.first_run_on
),

families as (
    select
        model_id,
        min(family_organisation) as organisation
    from {{ ref('int_names') }}
    group by model_id
),

-- Where several lines name one model, the last that gives a fact wins.
corrections as (
    select
        resolved.model_id,
        arg_max(home.released_on, home.line) as released_on,
        arg_max(home.open_weights, home.line) as open_weights,
        arg_max(home.context_tokens, home.line) as context_tokens,
        arg_max(home.tool_calling, home.line) as tool_calling,
        arg_max(home.structured_output, home.line) as structured_output,
        arg_max(home.image_input, home.line) as image_input,
        arg_max(home.retires_on, home.line) as retires_on,
        arg_max(home.parameters, home.line) as parameters
    from {{ ref('stg_home__models') }} as home,
        {{ ref('resolve_model').identifier }}(home.model) as resolved
    group by resolved.model_id
),

one_spelling as (
    select
        preferred.* exclude (organisation),
        min(coalesce(preferred.organisation, families.organisation))
            over (partition by lower(coalesce(preferred.organisation, families.organisation))) as organisation
    from preferred
    left join families using (model_id)
)

select
    facts.model_id,
    display.name,
    facts.organisation,
    coalesce(known.country, min(facts.country) over (partition by coalesce(facts.organisation, facts.model_id)))
        as country,
    coalesce(corrections.released_on, facts.released_on, snapshot_days.day_in_id) as released_on,
    coalesce(corrections.released_on, facts.launched_on, snapshot_days.day_in_id) as launched_on,
    coalesce(corrections.open_weights, facts.open_weights) as open_weights,
    coalesce(corrections.context_tokens, facts.context_tokens)::bigint as context_tokens,
    coalesce(corrections.tool_calling, facts.tool_calling) as tool_calling,
    coalesce(corrections.structured_output, facts.structured_output) as structured_output,
    coalesce(corrections.image_input, facts.image_input) as image_input,
    corrections.retires_on,
    coalesce(corrections.parameters, display.parameters, facts.parameters)::bigint as parameters,
    corrections.model_id is not null as has_users_facts,
    facts.released_on as sources_released_on
from one_spelling as facts
inner join {{ ref('int_display_names') }} as display using (model_id)
left join snapshot_days using (model_id)
left join corrections using (model_id)
left join {{ ref('organisations') }} as known using (organisation)
