-- The home's prices are private, so the work database never holds them.
select
    line,
    model,
    released_on,
    parameters,
    open_weights,
    context_tokens,
    tool_calling,
    structured_output,
    image_input,
    retires_on
from {{ source('raw', 'home_models') }}
