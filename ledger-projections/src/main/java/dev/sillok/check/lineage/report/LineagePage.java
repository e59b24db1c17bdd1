package dev.sillok.check.lineage.report;

import static java.util.Objects.requireNonNull;

import dev.sillok.check.lineage.report.LineageReport.Link;
import dev.sillok.check.lineage.report.LineageReport.Member;
import dev.sillok.ledger.Words;
import dev.sillok.record.LineageEvent.Edge;
import dev.sillok.report.output.Escapes;
import dev.sillok.report.output.Show;
import dev.sillok.snapshot.Locators;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A lineage report for a terminal: the largest groups first, and then what a checker should go and find. */
final class LineagePage {
    private static final int IDS_SHOWN = 5;
    private static final int QUOTE_CHARACTERS = 100;
    private static final int COLUMN = 32;

    private final LineageReport report;
    private final Consumer<String> out;
    private final Map<String, Member> members;

    LineagePage(LineageReport report, Consumer<String> out) {
        this.report = report;
        this.out = out;
        members = report.sources().stream().collect(Collectors.toMap(Member::id, member -> member));
    }

    void write() {
        line(
                "",
                Words.count(members.size(), "source") + ", "
                        + Words.count(report.origins().size(), "origin"));
        report.origins().stream()
                .filter(group -> group.size() > 1)
                .sorted(Comparator.comparingInt(group -> -group.size()))
                .forEachOrdered(this::group);
        section(
                "Tied to no other source",
                report.origins().stream()
                        .filter(group -> group.size() == 1)
                        .map(group -> described(group.get(0)))
                        .toList());
        section(
                "Circular citation",
                report.findings().stream()
                        .map(circle -> Show.some(circle.sources(), IDS_SHOWN) + ": each rests, in the end, on itself")
                        .toList());
        section("Cited, but not in hand", upstreams(Edge.Status.DECLARED));
        section("Cited, but left out by the cutoff", upstreams(Edge.Status.EXCLUDED));
        section(
                "Credited to no one by name",
                edges(Edge.Status.UNRESOLVED)
                        .map(edge -> edge.from() + ": " + quoted(edge))
                        .toList());
        section(
                "Left out",
                report.leftOut().stream()
                        .map(left -> left.source() + ": " + left.reason())
                        .toList());
    }

    private void group(List<String> ids) {
        out.accept("\n");
        line("", described(ids.get(0)) + " and " + Words.count(ids.size() - 1, "other"));
        List<String> rest = ids.subList(1, ids.size());
        int width =
                Math.min(COLUMN, rest.stream().mapToInt(String::length).max().orElseThrow());
        for (String id : rest) {
            Member member = requireNonNull(members.get(id));
            Link edge = report.edges().get(requireNonNull(member.edge()));
            String column = Escapes.terminal(id) + " ".repeat(Math.max(0, width - id.length()));
            line("  " + column + "  ", reason(member, edge));
        }
    }

    private static String reason(Member member, Link edge) {
        String other = requireNonNull(member.tiedTo());
        if (edge.to() == null) {
            return "credits " + edge.locator() + ", as " + other + " does";
        }
        boolean own = edge.from().equals(member.id());
        String relation = switch (edge.kind()) {
            case CITES -> own ? "cites" : "is cited by";
            case QUOTES -> own ? "quotes" : "is quoted by";
            case REPRINTS -> own ? "reprints" : "is reprinted by";
            case DERIVES -> own ? "reworks" : "is reworked by";
            case REVISES -> own ? "is a later version of" : "is an earlier version of";
            case SHARES_PUBLISHER ->
                member.domain() == null ? "is the same outlet's story as" : "shares " + member.domain() + " with";
        };
        if (edge.spans().isEmpty()) {
            return relation + " " + other;
        }
        return relation + " " + other + (edge.status() == Edge.Status.INFERRED ? ", by its wording: " : ": ")
                + quoted(edge);
    }

    /** Each upstream once, the most cited first. */
    private List<String> upstreams(Edge.Status status) {
        Function<Link, String> key = edge -> Locators.key(requireNonNull(edge.locator()));
        Collection<List<Link>> cited = edges(status)
                .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
                .values();
        return cited.stream()
                .sorted(Comparator.comparingInt(edges -> -edges.size()))
                .map(edges -> edges.get(0).locator() + ", by "
                        + Show.some(edges.stream().map(Link::from).distinct().toList(), IDS_SHOWN))
                .toList();
    }

    private Stream<Link> edges(Edge.Status status) {
        return report.edges().stream().filter(edge -> edge.status() == status);
    }

    private String described(String id) {
        Member member = requireNonNull(members.get(id));
        String imprint = Stream.of(
                        member.outlet() == null ? member.domain() : member.outlet(),
                        member.publishedAt() == null ? null : Show.day(member.publishedAt()))
                .filter(Objects::nonNull)
                .collect(Collectors.joining(", "));
        return imprint.isEmpty() ? id : id + " (" + imprint + ")";
    }

    private static String quoted(Link edge) {
        String quote = edge.spans().get(0).quote();
        if (quote.codePointCount(0, quote.length()) <= QUOTE_CHARACTERS) {
            return "“" + quote + "”";
        }
        int end = quote.offsetByCodePoints(0, QUOTE_CHARACTERS);
        int space = quote.lastIndexOf(' ', end);
        return "“" + quote.substring(0, space > end / 2 ? space : end) + "…”";
    }

    private void section(String heading, List<String> lines) {
        if (!lines.isEmpty()) {
            out.accept("\n" + heading + "\n");
            lines.forEach(text -> line("  ", text));
        }
    }

    private void line(String margin, String text) {
        out.accept(margin + Escapes.terminal(text) + "\n");
    }
}
