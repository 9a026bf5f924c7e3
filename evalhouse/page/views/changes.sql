-- table: leaders_today
select
    scope,
    model_id,
    capability,
    capability_low,
    capability_high
from standings
where rank = 1
order by scope != 'overall', scope, model_id;
