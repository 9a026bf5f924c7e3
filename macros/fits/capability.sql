{#
    The capability that each result implies, and its weight, in each of the result's two scopes.
    Public and own models are placed by this rule alone, and no model's results bear on another's.
#}
{% macro weighed_results(boards, axes, benchmarks, families, difficulties) -%}
    with weighed_0 as (
        select
            results.*,
            fitted.category_spread ** 2 as category_variance,
            fitted.degrees_of_freedom as tails,
            (results.value - fitted.centre) / fitted.slope as reach,
            fitted.difficulty + reach as implied,
            fitted.noise ** 2 / results.sharpness + fitted.difficulty_error ** 2 + (reach * fitted.slope_error) ** 2
                as variance,
            {{ share_of_family() }} as share,
            share / variance as weight
        from ({{ straightened(boards, axes, benchmarks, families) }}) as results
        inner join {{ difficulties }} as fitted using (axis_id)
    ),

    {#-
        Twice, each result is weighed again by how far it lies from the model's capability in its category.
        A score within 2% of its floor or ceiling is only a bound, and weighs a tenth for a model that lies beyond it.
    #}
    {% for round in (1, 2) %}
    weighed_{{ round }} as (
        select
            * exclude (damping, pull, weight, certainty, miss),
            share * (tails + 1) / (tails * variance + miss ** 2 + damping * category_variance + damping ** 2 / certainty)
            * case when (part < 0.04 or part > 0.96) and miss * value < 0 then 0.1 else 1 end as weight
        from (
            select
                *,
                sum(weight * damping) over same_model as certainty,
                implied - damping * (sum(weight * damping * implied) over same_model / certainty + pull) as miss
            from (
                select *, {{ damping() }} as damping, category_variance * sum(weight * implied) over same_category as pull
                from weighed_{{ round - 1 }}
                window same_category as (partition by model_id, category)
            )
            window same_model as (partition by model_id)
        )
    ),
    {% endfor %}

    damped as (
        select *, {{ damping() }} as damping from weighed_2
        window same_category as (partition by model_id, category)
    )

    select
        scope, model_id, category, family, benchmark_id, axis_id, score_id, score,
        round(implied, 6) as implied,
        -- To nine digits, so that the order of a sum leaves no trace.
        format('{:.8e}', case when scope = 'overall' then weight * damping else weight end)::double as weight,
        provenance
    from (select *, unnest(['overall', category]) as scope from damped)
{%- endmacro %}

{# A model's results in one category share its offset there, so overall they weigh less by this factor. #}
{% macro damping() -%}
    1 / (1 + category_variance * sum(weight) over same_category)
{%- endmacro %}

{#
    Each model's capability in each scope where a result of it counts. Overall, it is the weighted mean of what the
    results imply. In a category the overall capability joins that mean, with the weight 1 / category_spread².
#}
{% macro capabilities(evidence, difficulties) -%}
    with totals as (
        select
            scope,
            model_id,
            list_sort(list_distinct(list(family))) as families,
            count(distinct category) as categories,
            sum(weight) as certainty,
            sum(weight * implied) / certainty as mean
        from {{ evidence }}
        group by scope, model_id
    ),

    leaning as (
        select
            totals.*,
            overall.mean as overall_mean,
            overall.certainty as overall_certainty,
            case when totals.scope = 'overall' then 0 else fitted.spread ** 2 end as offset_variance,
            1 / (1 + offset_variance * totals.certainty) as lean
        from totals
        inner join totals as overall on totals.model_id = overall.model_id and overall.scope = 'overall'
        cross join (select max(category_spread) as spread from {{ difficulties }}) as fitted
    )

    select
        scope, model_id, families, categories,
        round(lean * overall_mean + (1 - lean) * mean, 4) as capability,
        round(sqrt(lean * offset_variance + lean ** 2 / overall_certainty), 4) as capability_error
    from leaning
{%- endmacro %}
