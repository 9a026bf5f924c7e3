{{ config(parameters='label') }}

{% set words = name_words() -%}
{% set quantised = '[-_.:@ ,]+(?:(?:' ~ words.quantisation_details ~ ')[-_. ])*(' ~ words.quantisations ~ ')(?:[-_. ]+(?:'
    ~ words.quantisations ~ '|' ~ words.quantisation_details ~ '|v2))*(?:[-_.: ,]|$)' -%}

with unhosted as (
    select
        md5(label) as label_hash,
        {{ without_host_spellings('lower(strip_accents(trim(label)))') }} as unhosted_text
),

untagged as (
    select
        label_hash,
        {{ without_ollama_tags('unhosted_text') }} as whole
    from unhosted
),

split as (
    select
        label_hash,
        regexp_extract(whole, '^(?:[\w.@~*-]*/)+') as path,
        substring(whole, length(path) + 1) as rest,
        concat(
            regexp_replace(rest, '[(\[][^()\[\]]*[)\]]|\|', ' ', 'g'),
            ' | ',
            array_to_string(regexp_extract_all(rest, '[(\[]([^()\[\]|]*)[)\]]', 1), ' ')
        ) as name_and_notes
    from untagged
),

-- From here the text is "name | notes", in words.
worded as (
    select
        label_hash,
        path,
        -- "OpenAI / GPT-5" is one model, so the other marks need a version on each side.
        regexp_matches(name_and_notes, '^[^|]*(?:\S +\+ +[^\s|]|[a-z][ -]?\d[^|]* (?:&|and|/) [a-z][^|]*\d)')
            as joins_models,
        regexp_extract(name_and_notes, '{{ quantised }}', 1) as quantisation,
        {% set unquantised -%}
            {% call rewrite('name_and_notes') %}
                rule quantisation: Qwen9-8B-UD-Q4_K_XL-GGUF becomes qwen-9-8b
                    {{ quantised }} => _
            {% endcall %}
        {%- endset -%}
        {{ as_words(unquantised) }} as plain_text
    from split
),

respelt as (
    select
        * exclude (plain_text),
        {{ in_family_spelling('plain_text') }} as text
    from worded
),

undated as (
    select
        * exclude (text),
        coalesce(array_to_string(regexp_extract_all(text, '@(\w+)', 1), ' '), '') as dates,
        {% call rewrite('text') %}
            rule date_anywhere: gpt-9-2028-03-01-high becomes gpt-9-20280301 (high)
                (?:\s|@\w+)+ => _
            rule stage_before_a_setting: qwen3-max-preview-thinking becomes qwen-3-max-thinking-preview
                \s({{ words.stages }})((?: (?:{{ words.levels }}|thinking|nothinking))+) \| => \2_\1_|
        {% endcall %} as words
    from respelt
)

select
    * exclude (dates, words),
    trim(split_part(words, '|', 1)) as title,
    split_part(words, '|', 2) as notes,
    regexp_replace(dates, '[a-z]+', printf('%02d', instr('{{ words.months }}', right(dates, 3)) // 4 + 1)) as stamp
from undated
