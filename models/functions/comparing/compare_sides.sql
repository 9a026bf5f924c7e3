{{ config(parameters='compared_sides') }}

with sides as (
    select
        asked.*,
        case when known.is_own then known.model_id else known.name end
        || coalesce(' (' || nullif(concat_ws(' ', asked.asked_effort, asked.asked_budget), '') || ')', '') as side_name
    from ({{ each_side('compared_sides') }}) as asked
    inner join {{ ref('all_models').identifier }}() as known on asked.side_id = known.model_id
),

-- A model's usual run on each axis, or the best by the same rule of its runs at the effort asked for.
chosen as (
    select
        sides.place,
        runs.*
    from sides
    inner join {{ ref('comparable_runs').identifier }}() as runs
        on {{ stands_for_side('runs', 'runs.public_model_id') }}
    qualify row_number() over (partition by sides.place, runs.axis_id order by runs.preference) = 1
),

either_way as (
    select
        {{ both_runs() }},
        one.axis_id,
        one.axis_id as second_axis_id,
        sign(other.merit - one.merit) as improvement,
        one.can_count and other.can_count as can_count,
        case when one.counting_order > other.counting_order then one.counting_order else other.counting_order end
            as counting_order
    from chosen as one
    inner join chosen as other on one.axis_id = other.axis_id and one.place < other.place
    union all by name
    select * from {{ ref('all_pairings').identifier }}(compared_sides)
),

-- Paired runs take the place of the usual ones.
contests as (
    select * from either_way
    qualify row_number() over (partition by first_place, second_place, axis_id order by questions nulls last) = 1
),

judged as (
    select
        corrected.*,
        axes.name as axis_name,
        axes.benchmark_id,
        axes.category,
        axes.unit,
        axes.higher_is_better,
        axes.is_superseded,
        one.side_id as first_model_id,
        other.side_id as second_model_id,
        one.side_name as first_name,
        other.side_name as second_name,
        coalesce(corrected_p < 0.05, {{ exceeds_error('first_score - second_score', 'first_stderr', 'second_stderr') }})
            as exceeds_error,
        can_count and row_number() over (
            partition by first_place, second_place, axes.benchmark_id
            order by can_count desc, questions desc nulls last, counting_order asc, corrected.axis_id asc
        ) = 1 as is_counted
    from ({{ holm('contests', 'first_place, second_place') }}) as corrected
    inner join {{ ref('all_axes').identifier }}() as axes on corrected.axis_id = axes.axis_id
    inner join sides as one on corrected.first_place = one.place
    inner join sides as other on corrected.second_place = other.place
)

-- The efforts are qualified, or DuckDB would take them for the parameters of `compare_model_ids`.
select -- noqa: disable=RF03
    axis_id,
    unit,
    first_model_id,
    second_model_id,
    first_score,
    second_score,
    round(first_score - second_score, 6) as gap,
    case improvement when -1 then first_model_id when 1 then second_model_id end as leader,
    exceeds_error,
    first_stderr,
    second_stderr,
    first_provenance,
    second_provenance,
    first_name,
    second_name,
    case improvement when -1 then first_name when 1 then second_name end as leader_name,
    judged.first_effort,
    judged.second_effort,
    nullif(first_cost_usd, 0) as first_cost_usd,
    nullif(second_cost_usd, 0) as second_cost_usd,
    first_cost_basis,
    second_cost_basis,
    first_provenance_class,
    second_provenance_class,
    axis_name,
    category,
    higher_is_better,
    is_superseded,
    benchmark_id,
    is_counted,
    count(*) filter (where is_counted and improvement = -1) over pair as first_wins,
    count(*) filter (where is_counted and improvement = 1) over pair as second_wins,
    count(*) filter (where is_counted and improvement = 0) over pair as ties,
    {{ verdict('exceeds_error', 'improvement') }} as verdict,
    first_score_id,
    second_score_id,
    first_is_own,
    second_is_own,
    second_axis_id,
    first_configuration,
    second_configuration,
    {%- for column in paired_columns() %}
        {{ column }},
    {%- endfor %}
    corrected_p,
    {{ detectable_difference('count(p_value) over pair') }} as detectable_difference
from judged
window pair as (partition by first_place, second_place)
order by axis_id, first_name, second_name
