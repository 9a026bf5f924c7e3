-- The one place where own rows meet public ones.
-- Every question of the release reads the `all_` macros. These hide the release's own, as the store comes first on the
-- search path, and add the own rows to them.
create or replace macro private.all_models() as table
    from models_at_own_prices
    union all by name
    select
        model_id,
        name,
        series,
        step,
        true as is_own
    from own_models
    where linked_model_id is null
    union all by name
    -- A run of a public model takes that model's facts.
    select
        public.* replace (
            own.model_id as model_id, own.name as name, own.linked_model_id as linked_model_id, true as is_own
        )
    from own_models as own
    inner join models_at_own_prices as public on own.linked_model_id = public.model_id
    where own.linked_model_id is not null;

create or replace macro private.all_benchmarks() as table
    from evalhouse.main.all_benchmarks()
    union all by name
    select
        *,
        true as is_own
    from own_benchmarks;

create or replace macro private.all_axes() as table
    from evalhouse.main.all_axes()
    union all by name
    select
        *,
        true as is_own
    from own_axes;

create or replace macro private.all_scores() as table
    from evalhouse.main.all_scores()
    union all by name
    select
        *,
        true as is_own
    from own_scores;

create or replace macro private.all_answers() as table
    from own_answers;

create or replace macro private.all_runs() as table
    from evalhouse.main.all_runs()
    union all by name
    select
        *,
        true as is_own
    from own_runs;

create or replace macro private.all_leaderboards() as table
    from evalhouse.main.all_leaderboards()
    union all by name
    select
        * exclude (benchmark_id, unit, higher_is_better, cost_basis, is_private_benchmark),
        true as is_own
    from own_leaderboards;

create or replace macro private.all_composites() as table
    from evalhouse.main.all_composites()
    union all by name
    select
        * exclude (model_label, components),
        true as is_own
    from own_composites;

create or replace macro private.all_standings() as table
    from evalhouse.main.all_standings()
    union all by name
    select
        *,
        true as is_own
    from own_standings;

create or replace macro private.all_spellings() as table
    from evalhouse.main.all_spellings()
    union all by name
    select
        *,
        true as is_own
    from own_spellings;
