select * from {{ source('raw', 'offer_members') }}
