select
    coalesce(max(anchors), 0) > 0 as is_anchored,
    case
        when is_anchored
            then 'Capability is estimated, on a scale where GPT-4 has about 100 and GPT-5 about 200.'
        else 'Capability is estimated, on a scale of these data''s own: compare its numbers only with each other.'
    end as meaning
from {{ ref('difficulties') }}
