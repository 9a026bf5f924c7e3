{{ config(parameters='subject, composite_version, ' ~ shortlist_parameters()) }}
-- noqa: disable=RF03
-- A bare name is a parameter, so columns are qualified.

with ranking as (
    select
        scored.*,
        1 as board,
        {{ merit('scored.composite', 'true') }} as merit,
        scored.model_id as label,
        scored.model_id as tie_break
    from ({{ composites_and_unscored() }}) as scored
    where scored.category = subject and scored.version = composite_version and (own or not scored.is_own)
),

{{ shortlist(
    'rank model_id composite version category benchmarks_present benchmarks_canonical coverage vendor_claims
    open_weights leave_one_out_low leave_one_out_high',
    more='missing_benchmarks'
) }}
