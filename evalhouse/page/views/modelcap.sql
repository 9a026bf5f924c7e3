-- table: modelcap_records
-- A barred publisher's figures are left out, so the parts shown may not add up to the score.
with shown as (
    select
        record_number,
        sum(contribution) as score
    from modelcap_steps
    group by record_number
    union all
    select
        record_number,
        sum(mean * rebuilt_weight) as score
    from modelcap_fusion_terms
    group by record_number
)

select
    record_number,
    identity_key,
    coalesce(name, identity_key) as name,
    basis,
    is_fused,
    general_score,
    published_score,
    rebuilt_score,
    tolerance,
    published_support,
    rebuilt_support,
    published_rank,
    rebuilt_rank,
    published_all_version_rank,
    rebuilt_all_version_rank,
    abs(coalesce(general_score, 0) + coalesce(shown.score, 0) - rebuilt_score) > 1e-6 as has_withheld_parts
from modelcap_index
left join shown using (record_number)
order by rebuilt_all_version_rank;

-- table: modelcap_observations
select
    record_number,
    family,
    board,
    configuration,
    source_url,
    score,
    share,
    confidence
from modelcap_observations
order by record_number, family != 'general', family, board, configuration, score;

-- table: modelcap_steps
select
    record_number,
    family,
    round(family_score, 6) as family_score,
    round(difference, 6) as difference,
    is_capped,
    round(counted_difference, 6) as counted_difference,
    weight,
    round(contribution, 6) as contribution
from modelcap_steps
order by record_number asc, weight desc, family asc;

-- table: modelcap_terms
select
    record_number,
    term,
    provenance,
    mean,
    sigma,
    round(rebuilt_weight, 6) as weight,
    round(mean * rebuilt_weight, 6) as contribution
from modelcap_fusion_terms
order by record_number asc, weight desc, term asc;
