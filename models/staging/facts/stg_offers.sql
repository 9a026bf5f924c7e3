select
    offer_id,
    seller,
    model_label,
    starts_on,
    ends_on,
    input_price_usd,
    output_price_usd,
    cached_input_price_usd,
    context_tokens::bigint as context_tokens,
    tool_calling,
    structured_output,
    image_input,
    retires_on,
    is_deprecated
from {{ source('raw', 'offers') }}
