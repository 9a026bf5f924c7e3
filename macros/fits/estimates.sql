{#
    The rows of `estimates`, from those of the fit. A model gets none where it has a score, or lacks what the benchmark
    needs. Where that is unknown, the estimate is kept and says what it `assumes`. A score on any benchmark with the
    same need settles the doubt.
#}
{% macro possible_estimates(fit, models, scores, axes, needs, release) -%}
    with axis_needs as (
        select axis_id, needs_images, needs_tool_calling, needs_context_tokens
        from {{ axes }}
        inner join {{ needs }} using (benchmark_id)
    ),

    shown as (
        select
            model_id,
            nullif(bool_or(needs_images), false) as took_images,
            nullif(bool_or(needs_tool_calling), false) as called_tools,
            max(needs_context_tokens) as took_tokens
        from {{ scores }}
        inner join axis_needs using (axis_id)
        group by model_id
    ),

    judged as (
        select
            fit.*,
            not coalesce(needs_images, false) or coalesce(image_input, took_images) as has_images,
            not coalesce(needs_tool_calling, false) or coalesce(tool_calling, called_tools) as has_tools,
            needs_context_tokens is null
            or coalesce(context_tokens >= needs_context_tokens, nullif(took_tokens >= needs_context_tokens, false))
                as has_context,
            case
                when has_images is null then 'it takes images'
                when has_tools is null then 'it calls tools'
                when has_context is null then format('it takes {:,} tokens', needs_context_tokens)
            end as assumes
        from {{ fit }} as fit
        left join axis_needs using (axis_id)
        left join {{ models }} using (model_id)
        left join shown using (model_id)
        left join {{ scores }} as scores using (axis_id, model_id)
        where scores.score_id is null
    )

    select
        axis_id, model_id, estimate, low, high, scores_used, narrows,
        {{ label_provenance('origin.is_demo', "'estimated'") }} as provenance,
        'estimated' as provenance_class,
        assumes
    from judged
    cross join (select is_demo from {{ release }}) as origin
    where coalesce(has_images and has_tools and has_context, true)
    order by axis_id, model_id
{%- endmacro %}
