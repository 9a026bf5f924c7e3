{{ config(parameters='run_pairs') }}

-- Attempts are averaged within a question. The same id with other content is another question.
with asked as (
    select unnest(run_pairs, max_depth := 2)
),

averaged as (
    select
        score_id,
        question,
        content_hash,
        min(subject) as subject,
        round(avg(score), 9) as score,
        avg(tokens) as tokens,
        avg(cost_usd) as cost_usd
    from {{ ref('all_answers').identifier }}()
    where score is not null and score_id in (select unnest([asked.first_score_id, asked.second_score_id]) from asked)
    group by score_id, question, content_hash
)

select
    asked.*,
    one.question,
    coalesce(one.subject, other.subject) as subject,
    one.score as first_score,
    other.score as second_score,
    case sign(other.score - one.score) * case when asked.higher_is_better then 1 else -1 end
        when 1 then 'gained'
        when -1 then 'lost'
    end as change,
    one.tokens as first_tokens,
    other.tokens as second_tokens,
    one.cost_usd as first_cost_usd,
    other.cost_usd as second_cost_usd
from asked
inner join averaged as one on asked.first_score_id = one.score_id
inner join averaged as other on asked.second_score_id = other.score_id and one.question = other.question
where (one.content_hash = other.content_hash) is not false
