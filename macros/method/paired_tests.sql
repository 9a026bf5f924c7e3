{# McNemar's exact test: how often a fair coin splits the changed answers at least this unevenly. #}
{% macro mcnemar_p(gained, lost) -%}
    least(1, 2 * list_sum([
        exp(
            lgamma({{ gained }} + {{ lost }} + 1) - lgamma(heads + 1) - lgamma({{ gained }} + {{ lost }} - heads + 1)
            - ({{ gained }} + {{ lost }}) * ln(2)
        )
        for heads in range(least({{ gained }}, {{ lost }}) + 1)
    ]))
{%- endmacro %}

{#
    Tango's score statistic, if the true difference in the share of right answers is `delta`.
    It falls as `delta` rises, and his interval runs from where it is 1.96 to where it is -1.96.
#}
{% macro tango_z(delta, gained, lost, questions) -%}
    {%- set b = '((2 * ' ~ questions ~ ' - ' ~ gained ~ ' + ' ~ lost ~ ') * ' ~ delta ~ ' - ' ~ gained ~ ' - ' ~ lost ~ ')' -%}
    {%- set spread = '(' ~ delta ~ ' * (1 - ' ~ delta ~ '))' -%}
    ({{ gained }} - {{ lost }} - {{ questions }} * {{ delta }}) / sqrt(greatest(
        (sqrt(greatest({{ b }} ** 2 + 8 * {{ questions }} * {{ lost }} * {{ spread }}, 0)) - {{ b }}) / 2
        + {{ questions }} * {{ spread }},
        1e-300
    ))
{%- endmacro %}

{# The density of Student's t at zero, times the root of its degrees of freedom. #}
{% macro t_scale(df) -%}
    exp(lgamma(({{ df }} + 1) / 2) - lgamma({{ df }} / 2)) / sqrt(pi())
{%- endmacro %}

{#
    The two-sided p-value of Student's t, which DuckDB lacks. With t = sqrt(df) * tan(angle), the tail is the
    integral of cos ** (df - 1) from that angle on. This is Simpson's rule, up to where nothing is left.
#}
{% macro t_tail(angle, df) -%}
    {%- set width = 'least(pi() / 2 - ' ~ angle ~ ', 10 / sqrt(' ~ df ~ '))' -%}
    least(1, 2 * {{ t_scale(df) }} * {{ width }} / 600 * list_sum([
        (case when node in (0, 200) then 1 else 2 + 2 * (node % 2) end)
        * abs(cos({{ angle }} + {{ width }} * node / 200)) ** ({{ df }} - 1)
        for node in range(201)
    ]))
{%- endmacro %}

{# Holm's correction: of k p-values, the smallest counts k times, the next k - 1 times, and none passes a larger one. #}
{% macro holm(relation, within) -%}
    select
        * exclude (scaled_p),
        case
            when p_value is not null then least(1, max(scaled_p) over (partition by {{ within }} order by p_value))
        end as corrected_p
    from (
        select *, p_value * count(p_value) over (partition by {{ within }} order by p_value desc) as scaled_p
        from {{ relation }}
    )
{%- endmacro %}

{# What a test says of the second run. #}
{% macro verdict(is_clear, improvement) -%}
    case
        when {{ is_clear }} then case when {{ improvement }} > 0 then 'better' else 'worse' end
        when not ({{ is_clear }}) then 'too close to tell'
    end
{%- endmacro %}

{#
    About the smallest true difference that a paired test would find four times in five, as one of several `tests`.
    The normal quantile is Tukey's approximation. McNemar's test needs some eight changed answers, however sure the rest.
#}
{% macro detectable_difference(tests) -%}
    {%- set tail = '(0.025 / ' ~ tests ~ ')' -%}
    case when p_value is not null then greatest(
        (4.91 * ((1 - {{ tail }}) ** 0.14 - {{ tail }} ** 0.14) + 0.8416) * (paired_high - paired_low) / 2 / {{ z_95() }},
        case when test = 'McNemar' and unit = 'percent' then least(100, 100 * (8 + log2(greatest({{ tests }}, 1))) / questions) else 0 end
    ) end
{%- endmacro %}
