{{ config(parameters='since') }}

-- Today's difficulties place the earlier results, so only a model whose own results have changed can differ from today.
select *
from {{ ref('standings_at').identifier }}(
    since, (select coalesce(to_json(list(difficulties)), '[]') from {{ ref('difficulties').identifier }})
)
