{# Step 4. Words that the names of some families may carry, drop or move. #}
{% macro in_family_spelling(text) -%}
    {%- set tiers = 'opus|sonnet|haiku|fable|mythos' -%}
    {% call rewrite(text) %}
        rule claude_without_its_family: Opus 9 becomes claude-opus-9
            ^({{ tiers }}) (\d) => claude_\1_\2
        -- Claude's tier stands after the version up to 3.7, and before it from 4.
        rule claude_word_order: Claude 9 Opus becomes claude-opus-9
            ^claude (?:({{ tiers }}) ([1-3](?:\.\d+)?)|((?:[4-9]|\d\d)(?:\.\d+)?) ({{ tiers }}))\s => claude_\2\4_\1\3_
        rule codex_without_its_family: Codex 9.1 Max becomes gpt-9.1-codex-max
            ^codex (\d(?:\.\d+)?)\s => gpt_\1_codex_
        rule deepseek_version: deepseek-chat-v9 becomes deepseek-v9
            ^deepseek (?:chat v|v?)(\d(?:\.\d)?\s) => deepseek_v\1
            ^(r1\s) => deepseek_\1
        rule minimax_version: Minimax-9.1 becomes minimax-m9.1
            ^minimax (\d(?:\.\d)?\s) => minimax_m\1
        rule serving_tier: Llama-9-70B-Instruct-Turbo becomes llama-9-70b-instruct
            \s(?:hf|maas|tee|tput|free|versatile|high ?speed|high throughput|ultraspeed|flex|spot|priority|contributor)\b|(\sinstruct) (?:turbo|lite|reference|basic)\b => \1
            ^(gpt oss \d+b|gemma .* it|kimi k2\.\d|minimax m2\.\d|deepseek (?:r1|v3)(?: @\d+)?) (?:turbo|ultra|basic)\b => \1
        -- Grok 4 Fast and 4.1 Fast are models of their own, as a Gemini's may be.
        rule fast_tier: Claude Opus 9 High Fast becomes claude-opus-9 (high)
            ^((?:claude|gpt|composer|swe|glm|kimi|deepseek|qwen|llama|minimax) .*\d.*|grok (?:3|4\.[5-7])\b.*) (?:ultra)?fast(?: mode)?\b => \1
        -- Where weights are open, a longer context is often another checkpoint.
        rule context_label: GPT-9 1M High becomes gpt-9 (high)
            ^((?:claude|gpt [5-9]|gemini|grok|composer)\b.*?) (?:with )?(?:[12]m|[2-9]\d\dk)(?: context)?\b => \1
        rule host_or_region_after_the_name: kimi-k9-together becomes kimi-k9
            \s(?:(together|fireworks|sambanova|groq|cerebras)|us|eu)\s+\| => _|_\1
        rule word_that_adds_nothing: Claude Opus 9 (Preview) becomes claude-opus-9
            ^(claude .*\d.*)\b(?:latest|preview|base)\b|^(gpt [5-9].*\|.*)preview|^(grok [3-9][\d.]* (?:mini |multi agent )?)latest|^(nova .*(?:micro|lite|pro|premier)) v?1\s|^(kimi k2\s.*?)\binstruct\b => \1\2\3\4\5_
        rule only_size_of_its_name: phi3:14b-medium-4k-instruct becomes phi-3-medium-4k-instruct
            ^(deepseek (?:r1|v3|v3\.[12])) 671b|^(deepseek (?:coder )?v2(?:\.5)?) (?:236b|16b( lite))|^(phi [34](?:\.5)?) (?:3\.8b( mini)|14b( medium))|^(command (?:a|r|r plus|r7b)) (?:111|35|104|7)b|^(kimi k2(?:\.\d)?) 1t => \1\2\3\4\5\6\7\8
        rule mistral_word_order: mistral-9-large becomes mistral-large-9
            ^mistral (\d(?:\.\d)?) (small|medium|large)\b => mistral_\2_\1
        rule mistral_size: Mistral-Small-9.1-24B-Instruct becomes mistral-small-9.1
            ^((?:mistral (?:small|medium|large|nemo)|devstral(?: small)?)(?: \d(?:\.\d)?)?|ministral (?:3 )?\d+b)(?: (?:12|22|24|119|123|128|675)b)?(?: instruct)?\s => \1_
        rule bare_name_is_the_base: qwen2.5-coder:7b-base becomes qwen-2.5-coder-7b
            ^((?:qwen (?:1\.5|2|2\.5)|llama (?:2|3|3\.1|3\.2)|yi|mistral 7b|mixtral)\s.*)\bbase\b => \1
        rule chat_after_the_size: Llama 2 Chat 13B becomes llama-2-13b-chat
            ^((?:llama|qwen|yi|deepseek llm)\b.*) chat( \d+b) => \1\2_chat
        -- The base model does not think.
        rule gemma_tuning: Gemma 9 12B Instruct becomes gemma-9-12b-it
            ^(gemma .*)\binstruct\b|^(gemma .*\db )(\s*\|.*(?:think|reason)) => \1\2it_\3
        rule custom_tools: Gemini 9 Pro Custom Tools becomes gemini-9-pro-customtools
            custom tools => customtools
    {% endcall %}
{%- endmacro %}
