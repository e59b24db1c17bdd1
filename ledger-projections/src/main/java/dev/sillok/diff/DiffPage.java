package dev.sillok.diff;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.sillok.coherence.scan.Finding;
import dev.sillok.format.Format;
import dev.sillok.format.wording.AnswersText;
import dev.sillok.format.wording.Phrases;
import dev.sillok.format.wording.Section;
import dev.sillok.ledger.Words;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.Flag;
import dev.sillok.report.output.JsonOutput;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** A difference in plain words, which each format escapes and lays out in its own way. */
record DiffPage(String title, List<Section> sections, String close) {
    static DiffPage of(Diff diff) {
        return new DiffPage(
                "From run " + diff.before() + " to run " + diff.after(),
                diff.answers() == null
                        ? Stream.concat(Stream.of(sources(diff.sources())), results(diff))
                                .toList()
                        : answers(diff, diff.answers()),
                diff.differs()
                        ? summary(diff)
                        : diff.notCompared().isEmpty()
                                ? "Nothing differs."
                                : "Nothing differs in what could be compared.");
    }

    static DiffPage of(Recheck recheck) {
        String title = "Recheck of run " + recheck.rechecked();
        Diff diff = recheck.diff();
        if (diff == null) {
            return new DiffPage(
                    title, List.of(), "No source has changed, so nothing was checked again and no model was loaded.");
        }
        var touched = new Section(
                "Earlier verdicts that this touches",
                recheck.touched().stream().map(DiffPage::entry).toList());
        return new DiffPage(
                title,
                Stream.concat(Stream.of(sources(recheck.sources()), touched), results(diff))
                        .toList(),
                "%s touched. Checked again as run %s. %s"
                        .formatted(
                                Words.count(recheck.touched().size(), "earlier verdict"), diff.after(), summary(diff)));
    }

    byte[] render(Format format, Object json) {
        Stream<Section> shown =
                sections.stream().filter(section -> !section.entries().isEmpty());
        String page = switch (format) {
            case JSON -> JsonOutput.pretty(json);
            case MD ->
                shown.map(section -> section.markdown() + "\n\n")
                        .collect(joining("", "# " + title + "\n\n", close + "\n"));
            default -> shown.map(section -> section.text() + "\n\n").collect(joining("", title + "\n\n", close + "\n"));
        };
        return page.getBytes(UTF_8);
    }

    private static String summary(Diff diff) {
        AnswerChanges answers = diff.answers();
        if (answers != null) {
            return "Answers: %s worse, %s better, %s added, %s removed."
                    .formatted(
                            answers.worse().size(),
                            answers.better().size(),
                            answers.added().size(),
                            answers.removed().size());
        }
        ClaimChanges claims = diff.claims();
        return "Claims: %s changed, %s added, %s removed. Findings: %s came, %s went."
                .formatted(
                        claims.changed().size(),
                        claims.added().size(),
                        claims.removed().size(),
                        diff.findingsAdded().size(),
                        diff.findingsRemoved().size());
    }

    /** A new prompt rewords every claim, and a new retriever changes every context, so only JSON lists those. */
    private static List<Section> answers(Diff diff, AnswerChanges answers) {
        return List.of(
                lines("Judge", diff.judge(), Change::text),
                new Section(
                        "Answers that got worse",
                        answers.worse().stream().map(DiffPage::entry).toList()),
                new Section(
                        "Answers that got better",
                        answers.better().stream().map(DiffPage::entry).toList()),
                lines("Answers added", answers.added(), Function.identity()),
                lines("Answers removed", answers.removed(), Function.identity()),
                lines("Not compared", diff.notCompared(), Function.identity()));
    }

    private static Section.Entry entry(AnswerChanges.Changed answer) {
        return new Section.Entry(
                AnswersText.head(answer.after()),
                Stream.concat(
                                Section.Entry.all(Stream.of("before: " + AnswersText.standing(answer.before())))
                                        .stream(),
                                Section.Entry.all(answer.after().reasons().stream()).stream())
                        .toList());
    }

    private static Section sources(List<SourceChange> changes) {
        return lines("Sources", changes, SourceChange::text);
    }

    private static Stream<Section> results(Diff diff) {
        return Stream.of(
                lines("Judge", diff.judge(), Change::text),
                new Section(
                        "Claims changed",
                        diff.claims().changed().stream().map(DiffPage::entry).toList()),
                lines("Claims added", diff.claims().added(), DiffPage::line),
                lines("Claims removed", diff.claims().removed(), DiffPage::line),
                lines("Findings that came", diff.findingsAdded(), DiffPage::finding),
                lines("Findings that went", diff.findingsRemoved(), DiffPage::finding),
                lines("Not compared", diff.notCompared(), Function.identity()));
    }

    private static <T> Section lines(String title, List<T> items, Function<T, String> line) {
        return Section.of(title, items.stream().map(line));
    }

    private static Section.Entry entry(ClaimChanges.Changed claim) {
        Stream<String> quotes = Stream.concat(
                claim.quotesRemoved().stream().map(quote -> "no longer quotes " + line(quote)),
                claim.quotesAdded().stream().map(quote -> "now quotes " + line(quote)));
        return new Section.Entry(
                claim.id() + ": " + claim.text(),
                Section.Entry.all(Stream.concat(claim.changes().stream().map(Change::text), quotes)));
    }

    private static Section.Entry entry(Touched verdict) {
        var lines = new ArrayList<String>();
        for (Touched.Use use : verdict.used()) {
            if (use.origin() || use.quotes().isEmpty()) {
                lines.add(use.origin() ? "had " + use.source() + " as an origin" : "read " + use.source());
            }
            use.quotes()
                    .forEach(quoted -> lines.add("quoted %s, and the words %s: “%s”"
                            .formatted(use.source(), quoted.stands() ? "still stand" : "are gone", quoted.quote())));
        }
        if (!verdict.wouldSearch().isEmpty()) {
            lines.add("would now search " + String.join(", ", verdict.wouldSearch())
                    + (verdict.moreToSearch() > 0 ? " and " + verdict.moreToSearch() + " more" : ""));
        }
        return new Section.Entry(
                "run %s, %s (%s): %s"
                        .formatted(verdict.run(), verdict.claim(), Words.of(verdict.verdict()), verdict.text()),
                Section.Entry.all(lines.stream()));
    }

    private static String line(ClaimResult claim) {
        return "%s (%s): %s".formatted(claim.id(), Phrases.label(claim), claim.text());
    }

    private static String line(ClaimResult.Quote quote) {
        return "%s (%s): “%s”".formatted(quote.where(), Words.of(quote.stance()), quote.quote());
    }

    private static String finding(Object found) {
        if (found instanceof Flag flag) {
            return "%s: %s%s. %s"
                    .formatted(
                            flag.id(),
                            Phrases.title(flag.rule()),
                            flag.claims().isEmpty() ? "" : " in " + String.join(", ", flag.claims()),
                            flag.detail());
        }
        var finding = (Finding) found;
        return finding.id() + (finding.holds() ? "" : " (only with an undecided merge)") + ": " + finding.detail();
    }
}
