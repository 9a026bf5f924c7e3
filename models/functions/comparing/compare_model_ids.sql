{{ config(parameters='first_id, second_id, first_effort := null, second_effort := null, '
    ~ 'first_budget := null, second_budget := null') }}

select * from {{ ref('compare_sides').identifier }}([
    { 'model_id': first_id::text, 'effort': first_effort::text, 'thinking_budget': first_budget::text },
    { 'model_id': second_id::text, 'effort': second_effort::text, 'thinking_budget': second_budget::text }
])
