package dev.sillok.text.documents;

import java.util.ArrayList;
import java.util.List;

/** Gathers a paragraph's runs so that lowered figures, and those of a fraction in small type, join no others. */
final class Scripts {
    private static final String FRACTION_SLASHES = "⁄∕";

    private final List<Run> runs = new ArrayList<>();
    private boolean wasLowered;
    private boolean afterGap;

    List<Run> runs() {
        return runs;
    }

    /** Something that takes up room was left out here. */
    void gap() {
        afterGap = true;
    }

    void add(Run run) {
        add(run, false);
    }

    void add(Run run, boolean lowered) {
        String text = run.text();
        if (text.isEmpty()) {
            return;
        }
        char first = text.charAt(0);
        if (afterGap && Character.isLetterOrDigit(first) && Character.isLetterOrDigit(end(runs.size()))) {
            runs.add(Run.SPACE);
        }
        boolean slash = FRACTION_SLASHES.indexOf(first) >= 0 || (lowered && first == '/');
        if (slash && level(runs.size())) {
            text = "/" + text.substring(1);
        } else if (lowered && !wasLowered && Character.isDigit(first)) {
            if (end(runs.size()) == '/' && runs.get(runs.size() - 1).text().length() == 1) {
                level(runs.size() - 1);
            } else if (Character.isDigit(end(runs.size()))
                    && !runs.get(runs.size() - 1).raised()) {
                text = "_" + text;
            }
        }
        runs.add(new Run(text, run.url(), run.raised() && !slash));
        wasLowered = lowered;
        afterGap = false;
    }

    /** Brings the raised figures that end here down to the line, as a numerator, and says whether there were any. */
    private boolean level(int end) {
        int start = end;
        for (;
                start > 0
                        && runs.get(start - 1).raised()
                        && runs.get(start - 1).text().matches(" ?\\d++");
                start--) {
            runs.set(start - 1, Run.of(runs.get(start - 1).text()));
        }
        if (start < end && Character.isDigit(end(start))) {
            runs.add(start, Run.SPACE);
        }
        return start < end;
    }

    /** The last character of this many runs. */
    private char end(int count) {
        String text = count == 0 ? " " : runs.get(count - 1).text();
        return text.charAt(text.length() - 1);
    }
}
