select
    content_id,
    result_id,
    kept_from
from {{ source('raw', 'members') }}
