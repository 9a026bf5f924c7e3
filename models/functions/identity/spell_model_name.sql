{{ config(parameters='label') }}

{% set words = name_words() -%}

with split as (
    select * from {{ ref('split_model_name').identifier }}(label)
),

in_family as (
    select
        split.*,
        families.organisation,
        families.settings,
        families.thinking_is_a_model,
        families.dates_omit_year
    from split
    left join {{ ref('model_families').identifier }} as families
        on concat(replace(split.title, ' ', '-'), '-', split.stamp) glob families.pattern
    qualify row_number() over (order by length(families.pattern) desc, families.pattern asc) = 1
),

-- Which trailing words are settings, and not part of the name, depends on the family.
with_tail as (
    select
        *,
        regexp_extract(title, ' ({{ words.stages }})$') as stage,
        left(title, length(title) - length(stage)) as head,
        regexp_extract(head, concat(
            '(?: (?:\d+k thinking|thinking \d+k|nothinking|effort',
            '|(?:thinking |reasoning )?(?:xhigh|high|low|minimal)',
            '|' || settings,
            ')(?: \d+k)?)+$'
        )) as tail
    from in_family
),

with_settings as (
    select
        *,
        left(head, length(head) - length(tail)) as bare_name,
        tail || ' ' || notes as setting_words,
        -- With no word of thinking beside it, 32k is a context length, which can name other weights.
        settings is not null or regexp_matches(setting_words, 'think|reason|{{ words.levels }}') as has_budget,
        regexp_extract(path, '([\w.-]+)/$', 1) as owner
    from with_tail
),

known_owners as (
    select string_split(string_agg(concat_ws('|', lower(organisation), spellings), '|'), '|') as spellings
    from {{ ref('organisations').identifier }}
),

separated as (
    select
        with_settings.*,
        -- An unknown owner of an unknown family may be all that tells two models apart.
        case
            when organisation is not null or starts_with(head, regexp_extract(owner, '^[a-z]+')) then ''
            when regexp_matches(owner, '^({{ words.hosts }}|models)') then ''
            when list_contains(known_owners.spellings, owner) then ''
            else owner
        end as kept_owner,
        case
            when thinking_is_a_model and regexp_matches(notes, '\b(think|reason)') and head not like '%thinking%'
                then 'thinking'
        end as variant,
        -- A note that no rule knows stays in the name, so that two runs never merge.
        {% call rewrite("case when has_budget then regexp_replace(notes, '\\b\\d+k\\b', '', 'g') else notes end") %}
            rule note_of_a_host_or_harness: Zephyrine 2 (codex-harness, via Groq, EU) becomes zephyrine-2
                \b(?:\w+ harness|(?:via )?(?:{{ words.hosts }})(?: ai)?|\w+ api|fc|prompt|ga|dense|us|eu|au|jp|apac|global)\b =>
            rule note_of_a_setting: Zephyrine 2 (Adaptive Reasoning, Max Effort) becomes zephyrine-2 (max)
                \b(?:{{ words.levels }}|default|unknown|enabled|true|adaptive|extended|mode|(?:no)?thinking|think|reasoner|reasoning|effort|budget|tokens)\b =>
        {% endcall %} as unknown_notes
    from with_settings
    cross join known_owners
),

named as (
    select
        *,
        {% call rewrite("concat_ws(' ', kept_owner, bare_name, variant, unknown_notes, stage)") %}
            rule instruct_comes_last: Llama 9 Instruct 8B becomes llama-9-8b-instruct
                \s(instruct)\s(.*) => _\2_\1
            rule words_joined_by_hyphens: Zephyrine 2 becomes zephyrine-2
                [ _-]+ => -
                ^-|-$ =>
        {% endcall %} as undated_id
    from separated
),

-- A date says all that "preview" does, except where the word is the name: o1-preview.
stemmed as (
    select
        *,
        regexp_replace(undated_id, '^([^-]+-.+?)(?:-(?:{{ words.stages }}))+(-.*|$)', '\1\2') as stem
    from named
)

select
    case
        when stamp != '' then concat_ws('-', nullif(stem, ''), replace(stamp, ' ', '-'))
        when undated_id != '' then undated_id
        else 'unnamed-' || left(label_hash, 8)
    end as written_id,
    undated_id,
    stem,
    stamp,
    dates_omit_year,
    coalesce(
        nullif(regexp_extract(setting_words, '\b({{ words.levels }})\b', 1), ''),
        case
            when setting_words like '%nothinking%' then 'none'
            when regexp_matches(setting_words, '\b(think|reason|adaptive)') then 'thinking'
            when has_budget and regexp_matches(setting_words, '\b\d+k\b') then 'thinking'
        end
    ) as effort,
    case when has_budget then nullif(regexp_extract(setting_words, '\b(\d+k)\b', 1), '') end as thinking_budget,
    nullif(regexp_extract(path || ' ' || notes, '\b({{ words.hosts }})', 1), '') as host,
    nullif(translate(quantisation, '_-', '  '), '') as quantisation,
    nullif(regexp_extract(notes, '\b(\w+) harness\b', 1), '') as named_harness,
    joins_models or regexp_matches(undated_id, '{{ words.no_model }}') as is_system,
    organisation
from stemmed
