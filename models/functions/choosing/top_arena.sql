{{ config(parameters='subject, of_category, ' ~ shortlist_parameters()) }}
-- noqa: disable=RF03
-- A bare name is a parameter, so columns are qualified.

with ranking as (
    select
        rated.*,
        false as is_own,
        1 as board,
        rated.rating as merit,
        rated.model_label as label,
        (rated.rank, rated.model_label) as tie_break
    from {{ ref('arena_ratings').identifier }} as rated
    where
        rated.arena = subject and rated.category = of_category
        and case when as_of is null then rated.is_latest else rated.published_on <= as_of::date end
    qualify rated.published_on = max(rated.published_on) over ()
),

{{ shortlist(
    'rank model_id model_label configuration effort rating rating_lower rating_upper votes arena category
    published_on provenance'
) }}
