{{ config(parameters='') }}

select
    null::text as score_id,
    null::text as question,
    null::bigint as attempt,
    null::double as score,
    null::text as content_hash,
    null::text as subject,
    null::bigint as tokens,
    null::double as cost_usd
where false
