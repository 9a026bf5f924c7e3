select * replace (anchors::bigint as anchors) from {{ ref('fit_difficulties') }}
order by axis_id
