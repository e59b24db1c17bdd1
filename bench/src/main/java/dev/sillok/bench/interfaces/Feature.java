package dev.sillok.bench.interfaces;

/** What is timed, in the order in which it is done: each step finds the runs that those before it made. */
enum Feature {
    CHECK("check a report"),
    CHECK_AGAIN("the same, unchanged"),
    REPORT("report, as JSON"),
    HTML("report, as HTML"),
    GATE("gate"),
    WHY("why"),
    LOG("log of the run"),
    RUNS("runs"),
    DIFF("diff"),
    RECHECK("recheck"),
    SCORE("score"),
    RESPOND("respond"),
    WAIVE("waive"),
    REPLAY("replay"),
    EXECUTE("replay --execute"),
    CHECKPOINT("checkpoint"),
    PROVE("prove"),
    VERIFY("verify"),
    EXPORT("export"),
    IMPORT("import"),
    REDACT("redact a claim"),
    CLAIMS("claims"),
    ANSWERS("answers"),
    PROSE("coherence of prose"),
    TRACE("trace"),
    RISK("risk"),
    HEAD_TO_HEAD("head-to-head"),
    EXTRACT("extract"),
    COHERENCE("coherence"),
    MERGE_LIST("merge list"),
    ALTERNATE("report --confirm"),
    MERGE_CONFIRM("merge confirm"),
    MERGE_PROPOSE("merge propose"),
    LINEAGE("lineage"),
    READ("read"),
    COMPARE("compare");

    final String label;

    Feature(String label) {
        this.label = label;
    }
}
