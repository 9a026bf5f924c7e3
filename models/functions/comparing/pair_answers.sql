{{ config(parameters='run_pairs') }}

with answers as (
    select
        *,
        second_score - first_score as shift,
        case when unit = 'percent' then 100 else 1 end as full_marks
    from {{ ref('paired_questions').identifier }}(run_pairs)
),

counted as (
    select
        first_score_id,
        second_score_id,
        full_marks,
        count(*) as questions,
        count(*) filter (where change = 'gained') as gained,
        count(*) filter (where change = 'lost') as lost,
        greatest(full_marks, max(abs(shift))) as reach,
        -- The answers that rose and fell. One that moved part of the way counts in part.
        sum(greatest(shift, 0)) / greatest(full_marks, max(abs(shift))) as rose,
        sum(greatest(-shift, 0)) / greatest(full_marks, max(abs(shift))) as fell,
        avg(first_score) as first_paired_score,
        avg(second_score) as second_paired_score,
        round(avg(shift), 9) as paired_difference,
        round(stddev_samp(shift) / sqrt(count(*)), 12) as error,
        bool_and(first_score in (0, full_marks) and second_score in (0, full_marks)) as is_right_or_wrong,
        avg(first_tokens) filter (where second_tokens is not null) as first_tokens,
        avg(second_tokens) filter (where first_tokens is not null) as second_tokens,
        avg(first_cost_usd) filter (where second_cost_usd is not null) as first_question_cost_usd,
        avg(second_cost_usd) filter (where first_cost_usd is not null) as second_question_cost_usd
    from answers
    group by first_score_id, second_score_id, full_marks
),

-- The two ends of Tango's interval, each found on a grid that is a hundred times finer than the last.
ends_0 as (
    select
        *,
        unnest([{{ z_95() }}, -{{ z_95() }}])::double as critical_z,
        -1::double as delta
    from counted
),

{% for step in ('2e-2', '2e-4', '2e-6', '2e-8') %}
    ends_{{ loop.index }} as (
        select
            * replace (
                delta + {{ step }} * list_sum([ -- noqa: PRS
                    ({{ tango_z('candidate', 'rose', 'fell', 'questions') }} > critical_z)::int
                    for candidate in [delta + {{ step }} * (place + 1) for place in range(99)]
                ]) as delta
            )
        from ends_{{ loop.index0 }}
    ),
{% endfor %}

-- Student's critical value starts from its series in 1 / df, and takes one of Newton's steps.
prepared as (
    select
        * exclude (critical_z, delta),
        min(delta) as tango_low,
        max(delta) as tango_high,
        -- t is too sure of itself where nearly all answers stay the same, or all change by the same amount.
        is_right_or_wrong or questions < 3 or error = 0 or (gained + lost < 6 and 2 * (gained + lost) < questions)
            as counts_changes,
        greatest(questions - 1, 2)::double as df,
        atan(abs(paired_difference) / nullif(error, 0) / sqrt(df)) as angle,
        atan(({{ z_95() }} + 2.372271 / df + 2.822499 / df ** 2 + 2.55585 / df ** 3 + 1.58953 / df ** 4) / sqrt(df))
            as near
    from ends_4
    group by all
),

tested as (
    select
        *,
        sqrt(df) * tan(near + ({{ t_tail('near', 'df') }} - 0.05) / (2 * {{ t_scale('df') }} * cos(near) ** (df - 1)))
            as critical_t
    from prepared
)

select
    first_score_id,
    second_score_id,
    questions,
    gained,
    lost,
    paired_difference,
    case when counts_changes then reach * tango_low else paired_difference - critical_t * error end
        as paired_low,
    case when counts_changes then reach * tango_high else paired_difference + critical_t * error end
        as paired_high,
    case when counts_changes then {{ mcnemar_p('gained', 'lost') }} else {{ t_tail('angle', 'df') }} end as p_value,
    case when counts_changes then 'McNemar' else 't' end as test,
    first_paired_score,
    second_paired_score,
    first_tokens,
    second_tokens,
    first_question_cost_usd,
    second_question_cost_usd
from tested
