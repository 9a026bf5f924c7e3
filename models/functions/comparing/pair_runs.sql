{{ config(parameters='compared_sides') }}

-- A run that is unplaced, such as a partial one, can still be paired.
with answered as (
    select
        sides.place,
        runs.* exclude (source_record),
        runs.unranked_reason is not null as is_unplaced
    from ({{ each_side('compared_sides') }}) as sides
    cross join {{ ref('all_scores').identifier }}() as runs
    where runs.is_own and runs.questions > 0 and {{ stands_for_side('runs', 'runs.linked_model_id') }}
),

candidates as (
    select
        {{ both_runs() }},
        one.axis_id,
        other.axis_id as second_axis_id,
        one.benchmark_id,
        one.benchmark_version,
        one.unit,
        one.higher_is_better,
        one.questions as first_questions,
        other.questions as second_questions,
        {%- for side in ('one', 'other') %}
            json_merge_patch(
                coalesce(to_json({{ side }}.settings), '{}'),
                json_object(
                    'harness', {{ side }}.harness, 'tools', {{ side }}.tools, 'effort', {{ side }}.effort,
                    'quantisation', {{ side }}.quantisation
                )
            ) as {{ side }}_settings,
        {%- endfor %}
        one.is_unplaced::int + other.is_unplaced::int as unplaced,
        (one.evaluated_on, other.evaluated_on) as run_on
    from answered as one
    inner join answered as other using (benchmark_id, benchmark_version)
    where one.place < other.place and one.score_id != other.score_id
),

described as (
    select
        * exclude (one_settings, other_settings),
        list_sort([ -- noqa: PRS
            format(
                '{}: {} against {}', setting,
                coalesce(one_settings ->> setting, 'not stated'), coalesce(other_settings ->> setting, 'not stated')
            )
            for setting in list_distinct(json_keys(one_settings) || json_keys(other_settings))
            if (one_settings ->> setting) is distinct from (other_settings ->> setting)
        ]) as differences
    from candidates
    -- Runs in two harnesses are paired only where the models share none.
    qualify (axis_id = second_axis_id) = max(axis_id = second_axis_id) over (
        partition by first_place, second_place, benchmark_id, benchmark_version
    )
),

-- The two runs that were made most alike, then whole runs, then the latest.
chosen as (
    select * exclude (unplaced, run_on, benchmark_version)
    from described
    qualify row_number() over (
        partition by
            first_place, second_place, benchmark_id, benchmark_version,
            case when axis_id = second_axis_id then axis_id end
        order by len(differences) asc, unplaced asc, run_on desc, first_score_id asc, second_score_id asc
    ) = 1
),

tested as (
    select * from {{ ref('pair_answers').identifier }}((
        select list(distinct struct_pack(first_score_id, second_score_id, unit, higher_is_better)) from chosen
    ))
)

select
    chosen.* exclude (benchmark_id, unit, higher_is_better),
    tested.* exclude (first_score_id, second_score_id),
    sign(tested.paired_difference) * case when chosen.higher_is_better then 1 else -1 end as improvement,
    families.measures_capability is not false as can_count
from chosen
inner join tested using (first_score_id, second_score_id)
left join {{ ref('benchmark_families').identifier }} as families on chosen.benchmark_id = families.benchmark_id
