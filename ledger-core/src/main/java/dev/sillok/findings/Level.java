package dev.sillok.findings;

/** How serious a finding is, in SARIF's terms. */
public enum Level {
    ERROR,
    WARNING
}
