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

    -- A rival is surely ahead, or behind, if the gap exceeds what both errors allow.
    ranks as (
        select
            me.scope,
            me.model_id,
            1 + count(*) filter (where rival.capability > me.capability) as rank,
            1 + count(*) filter (where rival.capability - me.capability > {{ margin_of_gap() }}) as best_rank,
            {{ '1 + ' if public }}count(*) filter (where me.capability - rival.capability <= {{ margin_of_gap() }})
                as worst_rank
        from placed as me
        inner join {{ public or 'placed' }} as rival on me.scope = rival.scope
        where me.reason is null and rival.reason is null
        group by me.scope, me.model_id
    ),

    -- The cohort is every public model with a capability in the scope, provisional or not.
    cohort as (
        select
            scope,
            capability as level,
            100 * count(*) / sum(count(*)) over (partition by scope) as level_share,
            100 * sum(count(*)) over (partition by scope order by capability) / sum(count(*)) over (partition by scope)
                as reached
        from {{ public or 'placed' }}
        where capability is not null
        group by scope, capability
    ),

    ranked as (
        select * from placed inner join ranks using (scope, model_id)
    ),

    shares as (
        select
            ranked.scope, ranked.model_id, rank, best_rank, worst_rank,
            {%- for end in ('', '_low', '_high') %}
            round(coalesce(
                at{{ end }}_.reached
                - case when at{{ end }}_.level = ranked.capability{{ end }} then at{{ end }}_.level_share / 2 else 0 end,
                0
            ), 6) as standing{{ end }}{{ ',' if not loop.last }}
            {%- endfor %}
        from ranked
        {%- for end in ('', '_low', '_high') %}
        asof left join cohort as at{{ end }}_
            on ranked.scope = at{{ end }}_.scope and ranked.capability{{ end }} >= at{{ end }}_.level
        {%- endfor %}
    )

    select
        scope, model_id, standing, standing_low, standing_high, rank, best_rank, worst_rank, benchmarks, families,
        {{ label_provenance('origin.is_demo', "'estimated'") }} as provenance,
        'estimated' as provenance_class,
        capability, capability_low, capability_high, capability_error, reason
    from placed
    left join shares using (scope, model_id)
    cross join (select is_demo from {{ release }}) as origin
    order by scope, rank, capability desc, model_id
{%- endmacro %}

{% macro margin_of_gap() -%}
    {{ z_90() }} * sqrt(me.capability_error * me.capability_error + rival.capability_error * rival.capability_error)
{%- endmacro %}
