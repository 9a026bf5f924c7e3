{#
    The known model that the name rules make of a `label`, as one row.
    A spelling that the release has met finds its model, even if the alias that decided it
    holds for one source only, or was left out of an export. So does a name in words that is like it.
    A host's id does not: Epoch's "Llama 3.1-8B" is the tuned model, and meta-llama/Llama-3.1-8B the base.
#}
{% macro by_the_rules(label) -%}
    select
        resolved.* replace (coalesce(direct.model_id, met.model_id, resolved.model_id) as model_id),
        coalesce(direct.name, met.name) as name
    from {{ ref('resolve_model').identifier }}({{ label }}) as resolved
    cross join (select lower(trim({{ label }}::text)) as spelling) as asked
    left join {{ ref('models').identifier }} as direct on resolved.model_id = direct.model_id
    left join (
        select rule_id, min(model_id) as model_id, min(name) as name, list(lower(model_label)) as labels
        from {{ ref('model_names').identifier }}
        inner join {{ ref('models').identifier }} using (model_id)
        group by rule_id
        having min(model_id) = max(model_id)
    ) as met
        on resolved.rule_id = met.rule_id and (
            list_contains(met.labels, asked.spelling)
            or (contains(asked.spelling, ' ') and not regexp_matches(asked.spelling, '[/@]|\bbase\b'))
        )
{%- endmacro %}
