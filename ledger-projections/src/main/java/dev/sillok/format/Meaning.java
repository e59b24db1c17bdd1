package dev.sillok.format;

/** What a verdict or a rule means, and how grave it is, in SARIF's terms. */
record Meaning(String level, String text) {
    static Meaning of(String rule) {
        return switch (rule) {
            case "contradicted" -> error("The sources contradict this claim.");
            case "conflicting" -> error("The sources disagree about this claim.");
            case "partial" -> warning("The sources state only a part of this claim.");
            case "unresolved" -> warning("The sources were not found to state this claim.");
            case "not_checked" -> error("This claim was not checked.");
            case "error" -> error("Checking this claim ended in an error.");
            case "dangling_citation" -> error("A marker points to a reference that is not there.");
            case "citation_without_url" -> warning("A citation has no URL, and names none of the sources.");
            case "uncited" -> warning("A claim cites nothing.");
            case "unreadable_citation" -> warning("What a claim cites could not be read.");
            case "unread_page" -> error("A page of the report has no usable text, and was not checked.");
            case "misattributed" -> error("Another source supports a claim, and the one that it cites does not.");
            case "idle_citation" -> warning("One of several citations supports nothing in its claim.");
            case "altered_quotation" -> error("A quotation differs from its source.");
            case "retracted_source" -> error("A claim rests on a source that was retracted.");
            case "unknown_language" -> warning("The judge does not know the language of a claim or a source.");
            case "assumed_subject" -> warning("A cited excerpt does not name the subject of its claim.");
            case "circular_citation" -> warning("Sources cite one another, so none confirms the rest.");
            case "R1_uniqueness" -> error("A subject gives two values where there can be only one.");
            case "R2_polarity" -> error("A subject affirms and denies one thing.");
            case "R3_reception" -> error("What is said about a subject is inconsistent.");
            default -> warning("A finding under the rule " + rule + ".");
        };
    }

    private static Meaning error(String text) {
        return new Meaning("error", text);
    }

    private static Meaning warning(String text) {
        return new Meaning("warning", text);
    }
}
