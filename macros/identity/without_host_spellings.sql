{# Step 1. Undo what APIs, hosts and editors do to a lower-case name. The result is "path/name (notes)". #}
{% macro without_host_spellings(text) -%}
    {%- set words = name_words() -%}
    {% call rewrite(text) %}
        rule host_after_a_colon: hf:zai-org/GLM-9:novita becomes glm-9
            ^(hf:.*/.*):(?:cheapest|fastest|nscale|scaleway|[a-z]+-(?:ai|org))$|:(?:(?:{{ words.hosts }})(?:-ai)?|variant\d+)$ => \1
        rule host_of_altered_weights: refuseless/glm-9 becomes refuseless-glm-9
            \b(refuseless)/ => \1-
        rule owner_before_a_colon: Nous: Hermes 9 becomes hermes-9
            ^([\w.]+)(?: ai| seed| labs)?: +([a-z])|^(hf|openai|anthropic|google[\w-]*|mistral ?ai|{{ words.hosts }}):([a-z]) => \1\3/\2\4
        rule bedrock_v3_is_v3_1: deepseek.v3-v1:0 becomes deepseek-v3.1
            deepseek\.v3-v1 => deepseek.v3.1-v1
        rule bedrock_region_and_maker: us-gov.xai.grok-9 becomes grok-9
            (^|/)(?:[a-z-]{2,6}\.|regional\.)?(ai21|amazon|anthropic|cohere|deepseek|google|meta|minimax|mistral|moonshot(?:ai)?|nvidia|openai|qwen|writer|[xz]ai)\.([a-z]) => \1bedrock/\2/\3
        rule host_that_serves_no_base_model: cerebras/llama9-8b becomes llama-9-8b-instruct
            ^((?:.*/)?(?:bedrock|cerebras|groq|snowflake|vercel_ai_gateway)/(?:\w+/)?(?:gemma|llama|mixtral)[\w.-]*\db)$|((?:llama3|mixtral)-\w+b)-(?:8192|32768)$ => \1\2-instruct
        rule label_before_a_family: MODEL_GPT_9_LOW becomes gpt-9 (low)
            ^(?:model_|(?:au|eu|jp|us|global) anthropic )(claude|gpt|google_gemini|xai_grok|glm|kimi|minimax) => \1
        rule maker_in_brackets: Grok 9 (xAI) becomes grok-9
            ^((?:claude|gpt|gemini|grok)\b.*)\((?:anthropic|openai|google|xai)\) => \1
        rule host_before_a_family: azure-gpt-9 becomes gpt-9
            (^|/)(?:({{ words.hosts }})|alicloud|antigravity|coding|copilot|cursor|duo-chat|fw|system\.ai)[-. ](claude|deepseek|gemini|glm|gpt-(?:oss|[3-9](?:\.\d)?(?:o|\b[^.]|$))|grok|kimi|llama|minimax|mistral|nemotron|o\d|qwen) => \1\2/\3
        rule api_revision: anthropic.claude-opus-9-20280101-v1:0 becomes claude-opus-9-20280101
            (\d{8})-v\d(?::0)?(?::\d+k)?$|-v?1:0\b(?::\d+k)?|(claude.*\d|llama2.*chat)-v1$|(claude.*)-v2(@)|(stral.*)@001$ => \1\2\3\4\5
        rule maker_is_the_family: deepseek/v9 becomes deepseek-v9
            \b(deepseek|minimax)(?:-ai)?/([rvm]\d) => \1-\2
        rule routing_suffix: glm-9:nitro becomes glm-9
            :(?:free|nitro|floor|exacto|beta|batch|cloud)$|@(?:default|latest)$|-cloud$|\[1m\] =>
        rule editor_options: gpt-9[context=1m,effort=high,fast=true] becomes gpt-9 (high)
            \b(?:context|fast)=\w+|\((?:no zdr|batch|\d+% off|[\d.]+x)\) =>
        rule budget_in_tokens: claude-opus-9-thinking:32768 becomes claude-opus-9 (thinking)
            (thinking):(\d+)\d{3}$ => \1-\2k
        rule p_is_a_point: glm-9p1 becomes glm-9.1
            (\d)p(\d)|(-[01])_(\db) => \1\3.\2\4
        rule size_that_looks_like_an_effort: qwen9_max becomes qwen-9-max
            (^|/)(qwen[\d.]*|[a-z]+stral)[ _(]+(max|medium)\)?|(5[._-]1[ _-]codex)[ _(]+(max)\)? => \1\2\4-\3\5
        rule pro_joined_to_an_effort: gpt-9_promax becomes gpt-9-pro (max)
            _pro({{ words.levels }}|unknown)$ => -pro_(\1)
        -- A name in snake_case has other underscores, and keeps its last word.
        rule setting_after_a_mark: zephyrine-2_max becomes zephyrine-2 (max)
            ^([^_]*)_({{ words.levels }}|unknown|default|thinking)$|:(thinking|xhigh|high|low|minimal)$|([^3]):(medium)$ => \1\4_(\2\3\5)
        rule budget_after_an_underscore: zephyrine-2_16K becomes zephyrine-2 (thinking)
            ^([^_]*-[^_]*)_(\d+k)$ => \1_(thinking_\2)
        rule deepseek_chat_mode: DeepSeek-V9 (Chat) becomes deepseek-v9 (none)
            (deepseek.*)\(chat\) => \1(no_thinking)
    {% endcall %}
{%- endmacro %}
