-- Where do vendors' claims differ from measurements? Each claim beside the best measured run
-- of the same model on the same axis. A maker's report also quotes rivals, so each claim names its maker.
with paired as (
    select
        claims.axis_id,
        claims.model_id,
        claims.score_id,
        claims.score as claimed,
        best.score as measured,
        best.stderr as measured_stderr,
        claims.effort as claimed_effort,
        best.effort as measured_effort
    from {{ ref('ranked_runs') }} as claims
    inner join {{ ref('ranked_runs') }} as best using (axis_id, model_id)
    where claims.provenance_class = 'vendor_claimed' and best.provenance_class = 'measured' and best.preference = 1
),

makers as (
    select
        organisation,
        concat(
            '^https?://([\w-]+\.)*(', sites, '|arxiv.org/\w+/(' || arxiv_papers || ')(v\d+)?(.pdf)?', ')([/?#]|$)'
        ) as address
    from {{ ref('makers_sites') }}
),

claimants as (
    select
        scores.score_id,
        min(makers.organisation) as claimant
    from {{ ref('scores') }} as scores
    semi join paired using (score_id)
    inner join makers on regexp_matches(lower(scores.source_page_url), makers.address)
    group by scores.score_id
)

select
    paired.axis_id,
    paired.model_id,
    round(paired.claimed, 4) as claimed,
    round(paired.measured, 4) as measured,
    round(paired.claimed - paired.measured, 4) as difference,
    round(paired.measured_stderr, 4) as measured_stderr,
    paired.claimed_effort,
    paired.measured_effort,
    scores.source_url as claim_url,
    scores.unit,
    claimants.claimant,
    starts_with(models.organisation, claimants.claimant) as is_by_its_maker,
    {{ merit('difference', 'scores.higher_is_better') }} > {{ z_95() }} * paired.measured_stderr as exceeds_error
from paired
inner join {{ ref('scores') }} as scores using (score_id)
inner join {{ ref('models') }} as models on paired.model_id = models.model_id
left join claimants using (score_id)
order by scores.unit != 'percent' asc, scores.unit asc, abs(difference) desc, paired.score_id asc
