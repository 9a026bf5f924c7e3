-- The two tables that one store hands on to the next, as they are slow to make.
-- A run's answers are added together, so reading one run skips the rest.
create table if not exists private.own_answers (
    score_id text,
    question text,
    attempt bigint,
    score double,
    content_hash text,
    subject text,
    tokens bigint,
    cost_usd double
);

create table if not exists private.own_pairs (
    first_score_id text,
    second_score_id text,
    method_id text,
    questions bigint,
    gained bigint,
    lost bigint,
    paired_difference double,
    paired_low double,
    paired_high double,
    p_value double
);

delete from private.own_pairs
where method_id not in (select release.method_id from release);

comment on table private.own_answers
is 'One row per own result, question and attempt. The score is in the result''s unit, and null if there is none.';
comment on table private.own_pairs is 'The paired test of each checkpoint against the one before, for own_series.';
