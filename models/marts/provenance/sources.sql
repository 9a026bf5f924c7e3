-- A source's licence does not cover the boards that it copies, so its credit names their terms too.
with copied as (
    select
        spans.source,
        spans.licence,
        list(distinct benchmarks.name order by benchmarks.name) as benchmarks
    from {{ ref('int_result_spans') }} as spans
    inner join {{ ref('stg_sources') }} as catalog using (source)
    inner join {{ ref('benchmark_catalog') }} as benchmarks using (benchmark_id)
    where spans.licence != catalog.licence and not spans.is_demo
    group by spans.source, spans.licence
),

terms as (
    select
        source,
        list(licence order by licence) as other_licences,
        string_agg(
            case
                when len(benchmarks) > 5 then len(benchmarks) || ' benchmarks'
                else array_to_string(benchmarks, ', ')
            end || ': ' || licence,
            '; ' order by len(benchmarks), licence
        ) as in_words
    from copied
    group by source
),

entered as (
    select
        source,
        string_agg(distinct version, ', ' order by version) as versions
    from {{ ref('home_sources_in_composites') }}
    group by source
),

feeds as (
    select
        source,
        min(licence) as licence,
        bool_or(is_demo) as is_demo,
        count(*) filter (where replaced_at is null) as feed_count,
        max(observed_at) as last_changed_at
    from {{ ref('stg_snapshots') }}
    group by source
)

select
    catalog.source,
    catalog.name,
    coalesce(feeds.licence, catalog.licence) as licence,
    catalog.url,
    case
        when feeds.is_demo then 'Fictional demo data in the format of ' || catalog.name || '.'
        else concat_ws(
            ' ',
            catalog.citation,
            'Terms of the copied results: ' || terms.in_words || '.',
            'This added source changes the composites ' || entered.versions || '.'
        )
    end as citation,
    coalesce(feeds.feed_count, 0) as feed_count,
    feeds.last_changed_at,
    coalesce(terms.other_licences, []) as other_licences
from {{ ref('stg_sources') }} as catalog
left join feeds using (source)
left join terms using (source)
left join entered using (source)
order by catalog.source
