package dev.sillok.cli;

/** How a command ends. Each one's place here is its exit code. */
enum Exit {
    OK,
    FAILED,
    BAD_INPUT,
    INCOMPLETE;

    @SuppressWarnings("EnumOrdinal")
    int code() {
        return ordinal();
    }
}
