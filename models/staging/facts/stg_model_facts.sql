select
    content_id,
    model_label,
    display_name,
    group_name,
    organisation,
    country,
    released_on,
    open_weights,
    context_tokens,
    parameters,
    tool_calling,
    structured_output,
    image_input
from {{ source('raw', 'model_facts') }}
