select * exclude (reason) from {{ ref('fit_standings') }}
where reason is null
order by scope, rank, model_id
