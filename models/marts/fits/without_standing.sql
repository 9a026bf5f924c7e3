select
    scope,
    model_id,
    benchmarks,
    families,
    reason,
    capability,
    capability_low,
    capability_high,
    capability_error,
    provenance,
    provenance_class
from {{ ref('fit_standings') }}
where reason is not null
order by scope, model_id
