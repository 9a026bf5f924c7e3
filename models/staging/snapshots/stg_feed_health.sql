select * from {{ source('raw', 'feed_health') }}
