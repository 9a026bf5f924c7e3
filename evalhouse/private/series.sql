-- `steps` is from tables.sql, and `own_pairs` now has the test of each step that can be paired.
delete from private.own_pairs
where (first_score_id, second_score_id) not in (
    select (steps.previous_score_id, steps.score_id) from steps
    where steps.can_pair
);

create table private.own_series as
from judge_series(
    (
        select list(step_and_test)
        from (
            select
                steps.*,
                tests.* exclude (first_score_id, second_score_id, method_id)
            from steps
            left join private.own_pairs as tests on steps.score_id = tests.second_score_id
        ) as step_and_test
    )
);

comment on table private.own_series
is 'One row per checkpoint, axis and way of running it: its change from the step before.';
