-- table: comparable
-- The flags and orders of `comparable_runs`, from which the page counts a tally for any two models.
-- `beyond_error` has a digit for each next run down the board that states an error: 1 if the gap exceeds it.
-- The runs after its last digit all do.
with runs as (
    select
        *,
        dense_rank() over (partition by axis_id order by merit desc) as merit_place,
        case
            when stderr is not null
                then row_number() over (partition by axis_id, stderr is null order by merit desc, score_id asc)
        end as error_place,
        max(stderr) over (partition by axis_id) as widest
    from comparable_runs()
),

within_reach as (
    select
        runs.*,
        margin as reach
    from runs, error_margin(runs.stderr, second_stderr := runs.widest)
    where runs.stderr is not null
),

flagged as (
    select
        one.score_id,
        rtrim(string_agg((abs(one.score - other.score) > margin)::int, '' order by other.error_place), '1')
            as beyond_error
    from within_reach as one
    inner join within_reach as other
        on one.axis_id = other.axis_id and one.error_place < other.error_place and one.merit - other.merit <= one.reach
    cross join error_margin(one.stderr, second_stderr := other.stderr)
    group by one.score_id
)

select
    axis_id,
    model_id,
    score_id[:6] as run,
    nullif(public_model_id, model_id) as linked_model_id,
    can_count,
    merit_place,
    error_place,
    beyond_error,
    row_number() over (partition by axis_id, public_model_id order by preference) as preference,
    dense_rank() over (partition by benchmark_id order by counting_order) as counting_order
from runs
left join flagged using (score_id)
order by axis_id asc, merit desc, model_id asc, score_id asc;

-- table: paired
-- Whole comparisons, for your latest models that have questions and the public models that they are runs of.
-- The work is the number of models times their questions, so past twelve models only small runs fit.
with latest as (
    select
        model_id,
        models.linked_model_id,
        models.step
    from all_models() as models
    inner join all_scores() as scores using (model_id)
    where scores.questions > 0
    group by model_id, models.linked_model_id, models.step
    window so_far as (order by models.step desc nulls first, max(scores.evaluated_on) desc, model_id asc)
    qualify
        count(*) over so_far <= 12
        or (count(*) over so_far <= 40 and count(*) over so_far * sum(sum(scores.questions)) over so_far <= 3000000)
),

picked as (
    select distinct
        unnest([model_id, linked_model_id]) as model_id,
        step,
        null as effort,
        null as thinking_budget
    from latest
)

select
    * exclude (first_score_id, second_score_id),
    first_score_id[:6] as first_run,
    second_score_id[:6] as second_run
from
    compare_sides((
        select list(picked order by picked.step nulls first, picked.model_id) from picked
        where picked.model_id is not null
    ))
qualify count(questions) over (partition by first_model_id, second_model_id) > 0
order by first_model_id, second_model_id, axis_id;
