# Language model providers. A site's own knowledge/providers.yaml adds entries, and replaces those of the same name.
# Prices are US dollars for a million tokens.

groq:
  url: https://api.groq.com/openai/v1
  key_variable: GROQ_API_KEY
  model: openai/gpt-oss-120b
  small_model: openai/gpt-oss-20b
  cap_field: max_completion_tokens
  nullable_arguments: true
  models:
    openai/gpt-oss-120b: { input: 0.33, cached: 0.17, output: 0.71, body: &low { reasoning_effort: low } }
    openai/gpt-oss-20b: { input: 0.17, cached: 0.09, output: 0.36, body: *low }
    qwen/qwen3.8-27b: { input: 0.80, output: 4.00, body: &no_reasoning { reasoning_effort: none } }

openai:
  url: https://api.openai.com/v1
  key_variable: OPENAI_API_KEY
  model: gpt-6.1-terra
  small_model: gpt-6-luna
  cap_field: max_completion_tokens
  body: { store: false }
  # Chat completions refuse tools unless reasoning is off, so models that cannot turn it off do not work.
  models:
    gpt-6.1-terra: { input: 1, cached: 0.05, output: 5, body: *no_reasoning }
    gpt-6-luna: { input: 0.10, cached: 0.01, output: 0.50, body: *no_reasoning }
    gpt-6-sol: { input: 2, cached: 0.20, output: 10, body: *no_reasoning }
    gpt-5.6*: { body: *no_reasoning }

anthropic:
  url: https://api.anthropic.com/v1
  wire: messages
  key_variable: ANTHROPIC_API_KEY
  headers: { anthropic-version: "2026-10-21" }
  # Its models always think, and that counts against the cap.
  cap: 4096
  body: { output_config: { effort: low } }

gemini:
  url: https://generativelanguage.googleapis.com/v1beta/openai
  key_variable: GEMINI_API_KEY
  # Its reasoning counts against the cap.
  cap: 4096
  objects_as_text: true

openrouter:
  url: https://openrouter.ai/api/v1
  key_variable: OPENROUTER_API_KEY
  reports_cost: true
  body: { provider: { require_parameters: true } }

ollama:
  url: http://localhost:11434/v1
  # It cuts a longer request in silence. Raise this together with OLLAMA_CONTEXT_LENGTH.
  context: 4096
  cap: 512
  # Thinking would use up the cap.
  body: *no_reasoning

llama.cpp:
  url: http://localhost:8080/v1
  model: default
  cap: 512

vllm:
  url: http://localhost:8000/v1

# Any other server that speaks OpenAI's chat completions.
compatible: {}
