{{ config(parameters='') }}

with worded as (
    select
        scores.*,
        axes.name as benchmark,
        -- A system's score is not that of the model whose name it carries.
        coalesce(
            case when scores.unranked_reason is distinct from 'multi-model system' then models.name end,
            scores.model_label
        ) as subject,
        case scores.unit
            when 'percent' then '{}%'
            when 'usd' then 'US${}'
            when 'speedup' then 'a speed-up of {}×'
            when 'index' then '{}'
            when 'rating' then '{}'
            when 'loss' then 'a loss of {}'
            else '{} ' || scores.unit
        end as with_unit,
        {% for figure in ('score', 'stderr') %}
            case
                when scores.unit = 'percent' or abs(scores.score) >= 100
                    then round(try_cast(scores.{{ figure }} as decimal(38, 9)), 1)::text
                else round(try_cast(scores.{{ figure }} as decimal(38, 9)), 3)::double::text
            end as {{ figure }}_text,
        {% endfor %}
        case scores.effort
            when 'none' then 'with reasoning off'
            when 'thinking' then case when scores.thinking_budget is null then 'with thinking on' end
            when 'xhigh' then 'at extra high reasoning effort'
            else 'at ' || scores.effort || ' reasoning effort'
        end as effort_words,
        nullif(
            trim(replace(
                ' ' || scores.configuration || ' ',
                ' ' || concat_ws(' ', scores.effort, scores.thinking_budget) || ' ',
                ' '
            )),
            ''
        ) as other_settings
    from {{ ref('scores').identifier }} as scores
    inner join {{ ref('axes').identifier }} as axes using (axis_id)
    left join {{ ref('models').identifier }} as models using (model_id)
)

select
    worded.score_id,
    concat_ws(
        ' ',
        case when release.is_demo then 'Fictional demo data.' end,
        concat(
            worded.subject,
            case worded.provenance_class
                when 'vendor_claimed' then ' is claimed to score '
                when 'estimated' then ' is estimated at '
                else ' scored '
            end,
            replace(worded.with_unit, '{}', coalesce(worded.score_text, worded.score::text)),
            ' (standard error ' || worded.stderr_text || ')',
            ' on ' || worded.benchmark,
            case when not worded.higher_is_better then ', where lower is better' end,
            ', ' || worded.effort_words,
            ', with a thinking budget of ' || worded.thinking_budget || ' tokens',
            '.'
        ),
        'Settings as published: ' || worded.other_settings || '.',
        case worded.provenance_class
            when 'vendor_claimed' then 'The figure is from a model maker''s own material, not an independent run.'
            when 'community_reported' then 'The figure was submitted or copied by a third party.'
            when 'estimated' then 'The figure is fitted from other results, not measured.'
        end,
        'It is not ranked (' || worded.unranked_reason || ').',
        'Run on ' || worded.evaluated_on || '.',
        'Reported at ' || worded.source_page_url || '.',
        'Source: ' || concat_ws(', ', sources.name, sources.url) || '.',
        'Licence: ' || worded.licence || '.',
        'Through evalhouse, release ' || release.release_id || ', data of ' || release.last_changed_at::date || '.'
    ) as citation
from worded
left join {{ ref('sources').identifier }} as sources using (source)
cross join {{ ref('release').identifier }} as release
