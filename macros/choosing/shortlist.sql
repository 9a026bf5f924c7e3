{# The filters that every `top` macro takes after its own parameters. #}
{% macro shortlist_parameters() -%}
    {{ return(
        "as_of := null, own := false, open_weights := false, max_price := null, max_input_price := null,"
        ~ " max_parameters := null, min_context := null, released_after := null, needs := null,"
        ~ " best_value := false, mix := '3:1', with_left_out := false, facts_seen := null"
    ) }}
{%- endmacro %}

{#
    The rest of a `top` macro, after its CTE `ranking`: the facts, the filters, best value and the gap to the leader.
    Filters apply after ranking, so they move no number.

    `ranking` has these columns, and those that `columns` and `more` pass on, before and after the main facts:
      board        what is ranked by itself, as a number that gives the boards' order
      merit        higher is better; null for a model that has no number
      rank         null for a model that is too thinly measured
      model_id, label, is_own
      tie_break    orders rows of equal merit
    With `of_runs`, it also has cost_usd and cost_scale. Best value then goes by a run's cost, among the runs
    whose costs are counted alike, and the macro takes `max_cost`.

    A bare name such as open_weights is the macro's parameter, so every column here is qualified.
#}
{% macro shortlist(columns, more='', of_runs=false, provisional='false') -%}
    {%- set main_facts = 'open_weights organisation name released_on launched_on parameters input_price_usd
        output_price_usd is_own' -%}
    {%- set other_facts = 'blended_price_usd price_basis coming_input_price_usd coming_output_price_usd coming_price_on
        context_tokens tool_calling structured_output image_input retires_on is_retired' -%}
    {%- set needed = "list_contains(needs::text[], '%s')" -%}
    {#- Each filter: the fact that it reads, when it applies, and its test. #}
    {%- set filters = [
        ('openness', 'open_weights', 'facts.open_weights'),
        ('price', 'max_price is not null', 'facts.output_price_usd <= max_price'),
        ('price', 'max_input_price is not null', 'facts.input_price_usd <= max_input_price'),
        ('size', 'max_parameters is not null', 'facts.parameters <= max_parameters'),
        ('context', 'min_context is not null', 'facts.context_tokens >= min_context'),
        ('release date', 'released_after is not null', 'facts.launched_on >= released_after::date'),
        ('tool calling', needed % 'tools', 'facts.tool_calling'),
        ('structured output', needed % 'structured-output', 'facts.structured_output'),
        ('image input', needed % 'images', 'facts.image_input'),
        ('cost', 'max_cost is not null or best_value', 'ranking.cost_usd <= coalesce(max_cost, ranking.cost_usd)')
        if of_runs else ('price', 'best_value', 'facts.input_price_usd + facts.output_price_usd > 0'),
    ] -%}
    {%- set outlay = 'judged.cost_usd' if of_runs else 'judged.blended_price_usd' %}
    workload as (
        select
            split_part(mix, ':', 1)::double as tokens_in,
            split_part(mix, ':', 2)::double as tokens_out
        where case
            when list_has_all(['tools', 'structured-output', 'images'], needs::text[]) is not false then true
            else error('needs takes tools, structured-output and images')
        end
    ),

    -- `changes` asks for the answer that a reader saw earlier, and gives the facts that were otherwise then.
    seen as ({{ facts_from_json('facts_seen') }}),

    facts as (
        select * from (
            select * from {{ ref('all_models').identifier }}() where as_of is null
            union all by name
            select * from {{ ref('models_as_of').identifier }}(as_of::date) where as_of is not null
        ) as usual
        where usual.model_id not in (select seen.model_id from seen)
        union all by name
        select * from seen
    ),

    tested as (
        select
            ranking.*,
            coalesce(facts.name, ranking.label) as name,
            {%- for fact in (main_facts ~ ' ' ~ other_facts).split() if fact not in ('name', 'is_own', 'blended_price_usd') %}
            facts.{{ fact }},
            {%- endfor %}
            round(
                (workload.tokens_in * facts.input_price_usd + workload.tokens_out * facts.output_price_usd)
                / (workload.tokens_in + workload.tokens_out),
                9
            ) as blended_price_usd,
            {% for _, applies, test in filters -%}
            (({{ applies }}) and not ({{ test }})) is true{{ ' as fails,' if loop.last else ' or' }}
            {% endfor -%}
            -- An own model has no facts unless it is linked to a public one, and passes where it has none.
            nullif(concat_ws(
                ','
                {%- for fact, applies, test in filters %},
                case when ({{ applies }}) and ({{ test }}) is null{{ ' and not ranking.is_own' if fact != 'cost' }} then '{{ fact }}' end
                {%- endfor %}
            ), '') as unknown_facts
        from ranking
        left join facts on ranking.model_id = facts.model_id
        cross join workload
    ),

    judged as (
        select
            tested.*,
            tested.rank is not null and not tested.is_own as is_rival,
            case
                when tested.fails then 'filtered out'
                when tested.unknown_facts is not null then 'unknown'
                when best_value and tested.is_retired then 'retired'
                when tested.merit is null then 'too thinly measured'
            end as excluded_as
        from tested
    ),

    weighed as (
        select
            judged.*,
            -- An own or a provisional row can be beaten by any other, but puts no ranked public row out.
            judged.merit <= case
                when judged.is_rival then max(judged.merit) filter (where judged.is_rival) over no_dearer
                else max(judged.merit) over no_dearer
            end and {{ outlay }} is not null as is_beaten,
            coalesce(
                max(judged.merit) filter (where judged.is_rival) over whole_board,
                max(judged.merit) filter (where judged.rank is not null) over whole_board
            ) - judged.merit as behind_leader,
            max(judged.launched_on) filter (where judged.is_rival) over whole_board as newest_launch,
            row_number() over (
                order by judged.board, judged.merit desc nulls last, judged.is_own desc, judged.tie_break
            ) as position
        from judged
        window
            whole_board as (partition by judged.board),
            no_dearer as (
                partition by judged.board, judged.excluded_as{{ ', judged.cost_scale' if of_runs }}
                order by {{ outlay }} asc nulls last, judged.merit desc
                range between unbounded preceding and current row exclude group
            )
    )

    select
        {%- for column in ([columns, main_facts, more, other_facts] | join(' ')).split() | unique %}
        weighed.{{ column }},
        {%- endfor %}
        weighed.behind_leader::double as behind_leader,
        weighed.position,
        {{ if_long_before('weighed.newest_launch', 'coalesce(as_of::date, release.last_changed_at::date)') }}
            as no_model_newer_than,
        case
            when weighed.excluded_as is not null then weighed.excluded_as
            when best_value and weighed.is_beaten then 'beaten for the price'
            when weighed.rank is null and not {{ provisional }} then 'provisional'
        end as left_out,
        case when not weighed.fails then string_split(weighed.unknown_facts, ',') end as unknown_facts
    from weighed
    cross join {{ ref('release').identifier }} as release
    where with_left_out or left_out is null
    order by weighed.position
{%- endmacro %}
