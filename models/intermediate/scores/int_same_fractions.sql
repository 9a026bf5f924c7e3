{{ config(materialized='ephemeral') }}

-- A board can write 2 of 68 as 2.9412, 2.94 and 2.9. These are one score, so each gets the fullest spelling.
-- That is done only where the board's own figures show its denominator: 43.7 and 43.71 may truly differ.
with figures as (
    select
        *,
        -- How far the true value can lie from the figure. A whole number is taken as written to one decimal.
        case
            {% for decimals in range(1, 6) -%}
                when abs(round(score, {{ decimals }}) - score) < 1e-9 then 5.001e-{{ decimals + 1 }}
            {% endfor -%}
            else 1e-6
        end as rounding
    from (
        select distinct
            source,
            axis_id,
            score
        from ({{ on_axis(ref('int_result_spans')) }})
        where unit = 'percent' and score > 0 and score < 100
    )
),

mixed_boards as (
    select distinct
        source,
        axis_id
    from figures as short
    inner join figures as fuller using (source, axis_id)
    where fuller.rounding < short.rounding and abs(fuller.score - short.score) between 1e-6 and short.rounding
),

-- From 1,000 up, one decimal no longer tells two neighbouring fractions apart.
tried as not materialized (
    select
        figures.*,
        counts.denominator,
        round(figures.score * counts.denominator / 100) as numerator,
        abs(100 * numerator / counts.denominator - figures.score) <= figures.rounding as fits
    from figures
    semi join mixed_boards using (source, axis_id)
    cross join range(2, 1000) as counts (denominator)
),

-- The smallest denominator that fits nine figures in ten, where luck would do so under once in a million.
-- Figures with one decimal fit too easily to be evidence.
denominators as (
    select
        source,
        axis_id,
        denominator
    from tried
    where rounding < 0.05
    group by source, axis_id, denominator
    having avg(fits::int) >= 0.9 and product(2 * rounding * denominator / 100) filter (where fits) < 1e-6
    qualify denominator = min(denominator) over (partition by source, axis_id)
)

select
    source,
    axis_id,
    tried.score,
    first(tried.score) over fullest_first as fullest_score
from tried
inner join denominators using (source, axis_id, denominator)
where tried.fits
window fullest_first as (partition by source, axis_id, tried.numerator order by tried.rounding, tried.score)
qualify tried.rounding > first(tried.rounding) over fullest_first and abs(fullest_score - tried.score) > 1e-6
