package dev.sillok.app.judge;

/** The judges that come with Sillok. All but the first are language models. */
public enum JudgeName {
    LOCAL,
    ANTHROPIC,
    /** OpenAI's own API or, given a base URL, any server that is compatible with it. */
    OPENAI,
    CODEX,
    /** Recorded replies alone, with no model. */
    RECORDED
}
