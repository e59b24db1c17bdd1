package dev.sillok.run;

/** Told how long work is going, from any thread. It learns counts, never verdicts. */
public interface Progress {
    Progress NONE = (what, done, total) -> {};

    void update(String what, long done, long total);
}
