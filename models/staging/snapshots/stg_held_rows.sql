select * from {{ source('raw', 'held_rows') }}
