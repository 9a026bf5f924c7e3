-- A list of names from your own logs or bills, joined to the models that they mean.
select
    mine.label,
    found.model_id,
    found.effort,
    standings.rank
from (values ('openai/gpt-5'), ('Opus 4.6 (high)'), ('our-internal-model')) as mine (label)
cross join {{ ref('find_model').identifier }}(mine.label) as found
left join {{ ref('standings').identifier }} as standings
    on found.model_id = standings.model_id and standings.scope = 'overall'
order by standings.rank
