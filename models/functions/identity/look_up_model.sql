{{ config(parameters='label') }}

-- Two own labels may differ in case alone, so a match as written comes first. A series means its last step.
select
    spelt.model_id,
    known.name,
    spelt.effort,
    spelt.thinking_budget,
    known.is_own,
    list(spelt.model_id) over () as meanings
from (select trim(label::text) as typed_label) as asked
inner join {{ ref('all_spellings').identifier }}() as spelt on lower(asked.typed_label) = spelt.spelling
inner join {{ ref('all_models').identifier }}() as known on spelt.model_id = known.model_id
qualify row_number() over (
    order by
        spelt.preference asc, spelt.written = asked.typed_label desc,
        known.step desc nulls first, known.model_id asc
) = 1
