package dev.sillok.format.wording;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.sillok.coherence.scan.Finding;
import dev.sillok.gates.Concern;
import dev.sillok.gates.Item;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.Flag;
import dev.sillok.report.RunReport;
import dev.sillok.report.output.Escapes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * An item, or a claim with nothing amiss, in the plain words that the text and Markdown share.
 *
 * @param label its verdict, or what a reader would call its finding
 * @param head where it stands, and its id
 * @param sentence empty if it is about no one sentence
 */
record ItemText(String label, String head, String sentence, List<Section.Entry> details) {

    /** Words the items of one run. */
    static final class Writer {
        private final RunReport report;
        private final FindingSections contradictions;
        private final Map<String, Finding> findings = new HashMap<>();
        private final Map<String, Flag> flags = new HashMap<>();

        Writer(RunReport report) {
            this.report = report;
            this.contradictions = new FindingSections(report.coherence());
            report.findings().forEach(finding -> findings.put(finding.id(), finding));
            report.flags().forEach(flag -> flags.put(flag.id(), flag));
        }

        ItemText of(Item item) {
            return of(item, UnaryOperator.identity());
        }

        /** @param naming puts what a reader calls a source in place of its id */
        ItemText of(Item item, UnaryOperator<String> naming) {
            Concern lead = item.lead();
            ClaimResult claim = item.claim();
            var details = new ArrayList<>(claim == null ? List.of() : grounds(claim, naming));
            item.findings().forEach(finding -> details.add(finding(finding, naming)));
            item.concerns().stream()
                    .flatMap(concern -> Stream.ofNullable(concern.waiver()))
                    .map(waiver -> new Section.Entry(Phrases.capital(waiver.decision())))
                    .distinct()
                    .forEachOrdered(details::add);
            if (!item.isWaived()) {
                details.add(new Section.Entry("To do: " + Advice.on(item)));
            }
            String label = item.isWaived() ? "waived" : Phrases.label(item);
            if (claim == null) {
                return new ItemText(label, report.where(lead.place()).orElse(""), "", details);
            }
            String verdict = label.equals(Phrases.label(claim)) ? "" : " (" + Phrases.label(claim) + ")";
            return new ItemText(label, head(claim, verdict), Doubted.bracketed(Doubted.pieces(claim)), details);
        }

        /** All that is said of an item, but for its own sentence, place and ids. */
        List<String> cause(Item item) {
            return Stream.concat(
                            Stream.ofNullable(item.claim())
                                    .flatMap(claim -> Stream.concat(
                                            Stream.of(Phrases.label(claim)), Phrases.notes(claim).stream())),
                            item.findings().stream()
                                    .map(concern -> flags.containsKey(concern.id())
                                            ? Phrases.detail(flags.get(concern.id()))
                                            : concern.id()))
                    .toList();
        }

        ItemText of(ClaimResult claim) {
            return new ItemText(
                    Phrases.label(claim), head(claim, ""), claim.text(), grounds(claim, UnaryOperator.identity()));
        }

        private String head(ClaimResult claim, String verdict) {
            return "%s%s%s [%s]"
                    .formatted(
                            claim.id(),
                            verdict,
                            report.where(claim.place())
                                    .map(where -> " at " + where)
                                    .orElse(""),
                            claim.findingId());
        }

        private Section.Entry finding(Concern concern, UnaryOperator<String> naming) {
            String id = " [" + concern.rule() + " " + concern.id() + "]";
            Finding found = findings.get(concern.id());
            if (found != null) {
                return new Section.Entry(
                        found.rule().title() + ": " + Phrases.detail(found) + id,
                        found.sources() == null ? contradictions.conditions(found) : contradictions.particulars(found));
            }
            Flag flag = requireNonNull(flags.get(concern.id()));
            return new Section.Entry(Phrases.title(flag.rule()) + ": " + naming.apply(Phrases.detail(flag)) + id);
        }
    }

    private static List<Section.Entry> grounds(ClaimResult claim, UnaryOperator<String> naming) {
        var lines = new ArrayList<Section.Entry>();
        Phrases.written(claim).map(Section.Entry::new).ifPresent(lines::add);
        Stream.concat(claim.evidence().stream(), Stream.ofNullable(claim.nearest()))
                .map(quote -> new Section.Entry(
                        "%s %s: “%s”".formatted(naming.apply(quote.where()), Phrases.bearing(quote), quote.quote()),
                        Section.Entry.all(Phrases.context(quote).stream())))
                .forEachOrdered(lines::add);
        lines.addAll(Section.Entry.all(Phrases.notes(claim).stream()));
        lines.addAll(ProvenanceLines.of(claim));
        return lines;
    }

    /** Users' words never begin a line, so none can pass for a label. */
    String text() {
        return (label.toUpperCase(Locale.ROOT) + "  " + Escapes.terminal(head)).strip() + "\n"
                + (sentence.isEmpty() ? "" : "    " + Escapes.terminal(sentence) + "\n")
                + details.stream().map(detail -> detail.text(2)).collect(joining());
    }

    String markdown() {
        return "### " + Phrases.capital(label) + (head.isEmpty() ? "" : ": " + Escapes.markdown(head)) + "\n\n"
                + (sentence.isEmpty() ? "" : Escapes.markdown(sentence) + "\n\n")
                + details.stream()
                        .map(detail -> detail.markdown(2))
                        .collect(joining())
                        .stripTrailing();
    }

    Section.Entry entry() {
        return new Section.Entry(
                label + (head.isEmpty() ? "" : ", " + head) + (sentence.isEmpty() ? "" : ": " + sentence), details);
    }
}
