{# The vocabularies that the name rules share, as regular expressions. #}
{% macro name_words() -%}
    {{ return({
        'hosts': 'azure|baseten|bedrock|cerebras|chutes|dashscope|deepinfra|fireworks|groq|huggingface'
            ~ '|hyperbolic|nebius|novita|ollama|openrouter|parasail|sambanova|together|vertex',
        'makers': 'zai org|ai21(?: ?labs)?|alibaba|allenai|amazon|anthropic|arcee(?: ai)?|baidu|bytedance|(?:cohere\\w* )?c4ai|cohere|databricks'
            ~ '|google|ibm|meta|microsoft|(?:deepseek |minimax ?|mistral ?|x ?|z ?)ai|(?:moonshot|stepfun|zhipu)(?: ?ai)?'
            ~ '|nvidia|openai|perplexity|tencent|xiaomi(?:mimo)?',
        'quantisations': '(?:nv|mx)?fp[468](?:a16)?|b?fp?16|fp32|int[2-8]|nf4|awq|gptq|ggml|gguf|mlx|onnx|bnb|qat|exl[23]'
            ~ '|w[48]a(?:fp)?\\d+|[2-8][ -]?bits?|\\d(?:\\.\\d+)?bpw|[id]?q[1-8][_ -](?:[01]|k(?:[_ -]x?[sml])?|x*[sm]|nl)|q[468]',
        'quantisation_details': 'quantized|unquantized|dynamic|block|static|unsloth|ud|i1|imat(?:rix)?|dwq|autoround'
            ~ '|optiq|kv|h[68]|int8mix|coding|mtp|mixed|gs?(?:32|64|128)|(?:32|64|128)g',
        'no_model': '^(?:multiple|various|mixed|undisclosed|unknown|unspecified|anonymous|n-a|none|other|tbd|auto|ensemble)'
            ~ '(?:-models?)?$|(?:^|-)(?:router|ensemble|fusion)(?:-|$)',
        'levels': 'xhigh|high|medium|low|minimal|max|none',
        'stages': 'preview|beta|exp|latest',
        'months': 'jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec',
        'letters': 'a-z0-9\\x{c0}-\\x{1fff}\\x{3040}-\\x{d7ff}',
    }) }}
    {#- `letters` spans most scripts. \pL would take longer to compile than all the rules together. #}
{%- endmacro %}
