package dev.sillok.check.llm;

/** The routes, as the ledger names them. None falls back to another. */
public enum RouteName {
    ANTHROPIC,
    OPENAI,
    /** A server that speaks OpenAI's Chat Completions, such as llama.cpp or Ollama. */
    COMPATIBLE,
    CODEX,
    RECORDED
}
