{# A 90% interval reaches this many standard errors to each side. #}
{% macro z_90() -%} 1.644854 {%- endmacro %}

{# A provisional capability is given only if its standard error is at most this many points. #}
{% macro widest_provisional_error() -%} 20 {%- endmacro %}

{# The gate: what a model lacks for a rank in a scope, or null. #}
{% macro gate_reason() -%}
    case
        when benchmarks = 0 then 'has no independent result that counts'
        when scope != 'overall' and benchmarks < 2 then 'has 1 of the 2 benchmarks needed'
        when scope = 'overall' and benchmarks < 4 then concat('has ', benchmarks, ' of the 4 benchmarks needed')
        when scope = 'overall' and categories < 2 then 'has benchmarks in 1 of the 2 categories needed'
    end
{%- endmacro %}

{#
    The rows of `all_standings()` for the `members` of each scope, from their weighed results.
    They are ranked among themselves or, if `public` standings are given, each alone among those.
#}
{% macro standings_of(evidence, members, difficulties, release, public=none) -%}
    with measured as (
        select
            scope, model_id, capability, capability_error, categories,
            coalesce(families, []) as families,
            coalesce(len(families), 0) as benchmarks
        from {{ members }}
        left join ({{ capabilities(evidence, difficulties) }}) using (scope, model_id)
    ),

    gated as (
        select *, {{ gate_reason() }} as lacks from measured
    ),

    ranked_scopes as (
        {%- if public %}
        select distinct scope from {{ public }} where reason is null
        {%- else %}
        -- Five models must pass the gate, and a tenth of those with a result that counts.
        select scope from gated
        group by scope
        having count(*) filter (where lacks is null) >= greatest(5, count(capability) / 10)
        {%- endif %}
    ),

    judged as (
        select
            gated.scope, model_id, benchmarks, families,
            case
                when lacks is not null then lacks
                when ranked_scopes.scope is null then 'too few models here have enough benchmarks for any to be ranked'
            end as reason,
            case when reason is null or gated.capability_error <= {{ widest_provisional_error() }}
                then gated.capability_error
            end as error,
            case when error is not null then gated.capability end as capability
        from gated
        left join ranked_scopes on gated.scope = ranked_scopes.scope
    ),

    placed as (
        select
            * exclude (error),
            error as capability_error,
            round(capability - {{ z_90() }} * error, 4) as capability_low,
            round(capability + {{ z_90() }} * error, 4) as capability_high
        from judged
    ),

    places as (
        {{ places('placed', public) }}
    )

    select
        scope, model_id, standing, standing_low, standing_high, rank, best_rank, worst_rank, benchmarks, families,
        {{ label_provenance('origin.is_demo', "'estimated'") }} as provenance,
        'estimated' as provenance_class,
        capability, capability_low, capability_high, capability_error, reason
    from placed
    left join places using (scope, model_id)
    cross join (select is_demo from {{ release }}) as origin
    order by scope, rank, capability desc, model_id
{%- endmacro %}

{#
    The ranks and standings of the models past the gate. Each is a count of the public models above some level.
    One model is surely ahead of another if they stay apart when each moves 1.163 of its errors toward the other. That
    is the 90% margin of a gap between equal errors, and it can be counted by sorting, with no pair compared.
#}
{% macro places(placed, public) -%}
    {%- set leeway = z_90() ~ ' / sqrt(2) * capability_error' -%}
    with levels as (
        select
            scope,
            unnest(['cohort', 'rivals', 'rivals at worst', 'rivals at best']) as crowd,
            unnest([capability, capability, capability - {{ leeway }}, capability + {{ leeway }}]) as level,
            reason
        from {{ public or placed }}
        where capability is not null
    ),

    -- Provisional models are in the cohort of a standing, and are no rivals for a rank.
    counted as (
        select
            scope, crowd, level,
            count(*) as here,
            sum(count(*)) over (partition by scope, crowd order by level desc) as here_or_above,
            sum(count(*)) over (partition by scope, crowd) as everyone
        from levels
        where crowd = 'cohort' or reason is null
        group by scope, crowd, level
    ),

    questions as (
        select scope, model_id, unnest([
            {'figure': 'standing', 'crowd': 'cohort', 'level': capability},
            {'figure': 'standing_low', 'crowd': 'cohort', 'level': capability_low},
            {'figure': 'standing_high', 'crowd': 'cohort', 'level': capability_high},
            {'figure': 'rank', 'crowd': 'rivals', 'level': capability},
            {'figure': 'best_rank', 'crowd': 'rivals at worst', 'level': capability + {{ leeway }} },
            {'figure': 'worst_rank', 'crowd': 'rivals at best', 'level': capability - {{ leeway }} }
        ], recursive := true)
        from {{ placed }}
        where reason is null
    ),

    answers as (
        select
            questions.scope, model_id, figure,
            case when counted.level = questions.level then here else 0 end as equal,
            (coalesce(here_or_above, 0) - equal)::bigint as above,
            round(100 - coalesce(100 * (above + equal / 2) / everyone, 0), 6) as share_below
        from questions
        asof left join counted
            on questions.scope = counted.scope and questions.crowd = counted.crowd and questions.level <= counted.level
    )

    select
        scope,
        model_id,
        max(share_below) filter (where figure = 'standing') as standing,
        max(share_below) filter (where figure = 'standing_low') as standing_low,
        max(share_below) filter (where figure = 'standing_high') as standing_high,
        1 + max(above) filter (where figure = 'rank') as rank,
        1 + max(above) filter (where figure = 'best_rank') as best_rank,
        -- A public model at its best is above itself at its worst, and so is counted already.
        {{ 1 if public else 0 }} + max(above) filter (where figure = 'worst_rank') as worst_rank
    from answers
    group by scope, model_id
{%- endmacro %}
