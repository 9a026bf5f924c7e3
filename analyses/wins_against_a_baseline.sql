-- The tally of one baseline against each of the ten leaders, with a column as a macro's argument.
select distinct
    leaders.rank,
    compared.second_name as model,
    compared.second_wins as wins,
    compared.first_wins as losses,
    compared.ties
from {{ ref('standings').identifier }} as leaders,
    {{ ref('compare_models').identifier }}('GPT-5', leaders.model_id) as compared
where leaders.scope = 'overall' and leaders.rank <= 10
order by leaders.rank
