package dev.sillok.record;

/** The first event of a run, of whatever kind. */
public interface Opening {
    /** The actor whose case it is. */
    String subject();

    /** How many sources were given, which the next commit records. */
    int sources();
}
