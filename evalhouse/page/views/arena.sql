-- table: arena_boards
-- Another source's copy of a board is never ranked, but it can be newer than Arena's own file.
with copies as (
    select
        replace(benchmark_id, '_arena', '') as arena,
        arg_max(axis_id, newest_date) as copy_axis_id,
        max(newest_date) as copy_date
    from scores
    inner join snapshots using (snapshot_id)
    where unranked_reason = 'copy of lmarena'
    group by all
),

boards as (
    select
        arena,
        category,
        max(published_on) as published_on,
        min(source_page_url) as page_url,
        min(licence) as licence,
        max(abs(rating)) as largest_rating
    from arena_ratings
    where is_latest
    group by arena, category
)

select
    boards.*,
    copies.copy_axis_id,
    copies.copy_date,
    health.caveat
from boards
left join copies using (arena)
left join feed_health as health on health.source = 'lmarena' and boards.arena = health.feed
order by arena != 'text_style_control', arena, category != 'overall', category;

-- table: arena_overall
-- Apart from the many other boards, as a model's view needs only these.
select
    arena,
    category,
    rank,
    model_id,
    model_label,
    votes,
    rating,
    rating_lower as low,
    rating_upper as high
from arena_ratings
where is_latest and category = 'overall'
order by arena, rank, model_label;

-- table: arena_categories
-- Rounded to one decimal more than the page shows, which shrinks its largest table to a third.
with rated as (
    select
        *,
        if(max(abs(rating)) over (partition by arena) > 100, 1, 4) as digits
    from arena_ratings
    where is_latest and category != 'overall'
)

select
    arena,
    category,
    rank,
    model_id,
    model_label,
    votes,
    round(rating, digits) as rating,
    round(rating_lower, digits) as low,
    round(rating_upper, digits) as high
from rated
order by arena, category, rank, model_label;
