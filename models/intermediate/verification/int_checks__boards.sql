{{ config(materialized='view') }}

with aider as (
    select
        *,
        source_record ->> 'dirname' as subject,
        100 * {{ recorded('pass_num_2') }} / nullif({{ recorded('test_cases') }}, 0) as of_cases_run,
        100 * {{ recorded('pass_num_2') }} / nullif({{ recorded('total_tests') }}, 0) as of_all_cases
    from {{ ref('int_scores') }}
    where source = 'aider'
),

terminal_bench as (
    select
        *,
        {{ recorded('$.metrics.n_trials') }} as trials,
        {{ recorded('$.metrics.successes') }} as successes,
        {{ recorded('$.metrics.accuracy_ci95_half_width') }} as half_width,
        {{ recorded('$.metrics.pass_at_2') }} - score / 100 as variance
    from {{ ref('int_scores') }}
    where source = 'terminal_bench'
),

-- A run that lost some cases is divided by those that ran, or by all of them.
aider_pass_rate as (
    select
        source,
        'aider_pass_rate' as check_name,
        subject,
        score as published,
        case
            when abs(of_all_cases - score) < abs(of_cases_run - score) and abs(of_all_cases - score) <= 0.05
                then of_all_cases
            else of_cases_run
        end as rebuilt,
        0.05 as tolerance,
        snapshot_id,
        score_id
    from aider
),

terminal_bench_accuracy as (
    select
        source,
        'terminal_bench_accuracy' as check_name,
        feed as subject,
        score as published,
        100 * successes / nullif(trials, 0) as rebuilt,
        0.005 as tolerance,
        snapshot_id,
        score_id
    from terminal_bench
    where successes is not null
),

terminal_bench_interval as (
    select
        source,
        'terminal_bench_interval' as check_name,
        feed as subject,
        half_width as published,
        case when variance >= 0 and trials > 0 then 196 * sqrt(variance / trials) end as rebuilt,
        0.01 as tolerance,
        snapshot_id,
        score_id
    from terminal_bench
    where half_width is not null and variance is not null
),

bfcl_overall as (
    select
        source,
        'bfcl_overall' as check_name,
        model_label as subject,
        score as published,
        0.1 * coalesce({{ recorded('Non-Live AST Acc') }}, 0)
        + 0.1 * coalesce({{ recorded('Live Acc') }}, 0)
        + 0.1 * coalesce({{ recorded('Irrelevance Detection') }}, 0)
        + 0.3 * coalesce({{ recorded('Multi Turn Acc') }}, 0)
        + 0.2 * coalesce({{ recorded('Web Search Acc') }}, 0)
        + 0.2 * coalesce({{ recorded('Memory Acc') }}, 0) as rebuilt,
        0.01 as tolerance,
        snapshot_id,
        score_id
    from {{ ref('int_scores') }}
    where source = 'bfcl' and benchmark_version = 'v4'
),

-- MMLU-Pro has 12,032 questions. A run that lost some has a slightly wider interval.
kaggle_interval as (
    select
        source,
        'kaggle_interval' as check_name,
        model_label as subject,
        100 * {{ recorded('confidenceInterval') }} as published,
        {{ z_95() }} * sqrt(score * (100 - score) / 12032) as rebuilt,
        0.000001 as tolerance,
        snapshot_id,
        score_id
    from {{ ref('int_scores') }}
    where source = 'kaggle' and stderr is not null
),

-- By the published counts where there are any. On SWE-bench Verified, a whole number of its 500 tasks.
openhands_accuracy as (
    select
        source,
        'openhands_accuracy' as check_name,
        concat_ws(' ', feed, benchmark_id) as subject,
        score as published,
        case
            when benchmark_id = 'swe_bench_verified' then round(score * 5) / 5
            else 100 * {{ recorded('solveable_resolved') }} / nullif({{ recorded('solveable_total') }}, 0)
        end as rebuilt,
        0.05 as tolerance,
        snapshot_id,
        score_id
    from {{ ref('int_scores') }}
    where source = 'openhands' and rebuilt is not null
),

vectara_rates_sum as (
    select
        source,
        'vectara_rates_sum' as check_name,
        model_label as subject,
        score as published,
        100 - {{ recorded('Factual Consistency Rate') }} as rebuilt,
        0.1 as tolerance,
        snapshot_id,
        score_id
    from {{ ref('int_scores') }}
    where source = 'vectara'
),

-- Against the nearest of Aider's runs of that model and harness; null if Aider has none.
epoch_copy_of_aider as (
    select
        copies.source,
        'epoch_copy_of_aider' as check_name,
        concat_ws(' ', copies.model_label, copies.harness, copies.evaluated_on) as subject,
        copies.score as published,
        arg_min(originals.score, (abs(originals.score - copies.score), originals.score)) as rebuilt,
        0.05 as tolerance,
        copies.snapshot_id,
        copies.score_id
    from {{ ref('int_scores') }} as copies
    left join aider as originals using (model_id, axis_id)
    where
        copies.source = 'epoch' and copies.benchmark_id = 'aider_polyglot'
        and exists (select 1 from aider)
    group by all
)

select * from aider_pass_rate
union all
select * from kaggle_interval
union all
select * from openhands_accuracy
union all
select * from vectara_rates_sum
union all
select * from terminal_bench_accuracy
union all
select * from terminal_bench_interval
union all
select * from bfcl_overall
union all
select * from epoch_copy_of_aider
