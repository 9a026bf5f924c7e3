select estimates.*
from {{ ref('estimates') }} as estimates
inner join {{ ref('models') }} as models using (model_id)
inner join {{ ref('axes') }} using (axis_id)
inner join {{ ref('benchmark_needs') }} as needs using (benchmark_id)
where
    (needs.needs_images and not models.image_input)
    or (needs.needs_tool_calling and not models.tool_calling)
    or needs.needs_context_tokens > models.context_tokens
