-- table: trends
select * exclude (provenance) from trends;

-- table: frontier
select
    subject as scope,
    kind,
    name,
    record_on,
    model_id,
    value,
    is_provisional,
    newest_on
from frontiers
where is_scope
order by scope != 'overall', scope, kind, name, record_on;

-- table: lags
select
    scope,
    kind,
    name,
    day,
    model_id,
    lag_months,
    lag_low,
    lag_high
from lag_over_time
where name != 'closed'
order by scope, kind, name, day;

-- table: level_prices
select
    subject as scope,
    level_model_id,
    valid_from,
    valid_to,
    model_id,
    price_usd
from level_prices
where reading = 'probably' and subject in (select trends.subject from trends)
order by scope, level, valid_from;
