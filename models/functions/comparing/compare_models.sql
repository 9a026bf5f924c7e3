{{ config(parameters='first_model, second_model, more := []') }}

select compared.*
from (
    select list(struct_pack(found.model_id, found.effort, found.thinking_budget) order by typed.place) as found_sides
    from (
        select
            unnest(labels) as typed_label,
            unnest(range(len(labels))) as place
        from (select [first_model, second_model]::text[] || more::text[] as labels) as given
    ) as typed,
        {{ ref('find_model').identifier }}(typed.typed_label) as found
) as named,
    {{ ref('compare_sides').identifier }}(named.found_sides) as compared
order by compared.axis_id, compared.first_name, compared.second_name
