package dev.sillok.circuit;

/** What one claim may spend. A spent budget keeps the verdict already reached. */
public record Budget(int rounds, int documents, int calls, int seconds) {
    public static final Budget DEFAULT = new Budget(3, 8, 32, 600);
}
