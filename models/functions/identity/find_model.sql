{{ config(parameters='label') }}

select
    ruled.* replace (
        coalesce(listed.model_id, ruled.model_id) as model_id,
        case when listed.model_id is null then ruled.effort else listed.effort end as effort,
        case when listed.model_id is null then ruled.thinking_budget else listed.thinking_budget end as thinking_budget,
        coalesce(listed.name, ruled.name) as name
    ),
    coalesce(listed.name, ruled.name) is not null as is_known,
    coalesce(listed.is_own, false) as is_own
from ({{ by_the_rules('label') }}) as ruled
left join {{ ref('look_up_model').identifier }}(label) as listed on true
