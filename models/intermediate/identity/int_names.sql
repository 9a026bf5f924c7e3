-- Every name that a source has used, resolved once. A run with an impossible date is looked up as undated.
select
    named.* exclude (has_results),
    resolved.*
from {{ ref('int_labels') }} as named,
    {{ ref('resolve_model').identifier }}(
        named.model_label, from_source := named.source, run_on := named.evaluated_on
    ) as resolved
