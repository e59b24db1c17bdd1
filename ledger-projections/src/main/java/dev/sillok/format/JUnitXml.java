package dev.sillok.format;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.sillok.circuit.Verdict;
import dev.sillok.format.wording.AnswersText;
import dev.sillok.gates.AnswerResult;
import dev.sillok.gates.AnswersReport;
import dev.sillok.gates.Concern;
import dev.sillok.gates.Concerns;
import dev.sillok.ledger.Words;
import dev.sillok.report.RunReport;
import dev.sillok.report.output.Escapes;
import dev.sillok.report.output.Show;
import java.io.StringWriter;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/**
 * A report as the XML that CI servers read: a case for each claim and finding, or for each answer, and one for the run's being complete.
 * Nothing goes in {@code system-out}, where some servers follow orders to attach a file.
 */
final class JUnitXml {
    /** What XML forbids, beyond the controls that every format spells out. */
    private static final Pattern FORBIDDEN = Pattern.compile("[\\uFFFE\\uFFFF\\p{Cs}]");

    private static final int QUESTION_CHARACTERS = 200;

    /** @param element {@code failure}, {@code error} or {@code skipped}; empty for a case that passes */
    private record Case(String name, String element, String type, String message, String body) {}

    /** Its cases may be millions, so they are made once to be counted and again to be written, and never held. */
    private record Suite(String name, Supplier<Stream<Case>> cases, Map<String, Long> elements) {
        Suite(String name, Supplier<Stream<Case>> cases) {
            this(name, cases, cases.get().collect(groupingBy(Case::element, counting())));
        }
    }

    private final StringWriter unsent = new StringWriter();
    private final XMLStreamWriter xml;
    private final Optional<String> file;
    private final Consumer<String> out;

    private JUnitXml(RunReport report, Consumer<String> out) throws XMLStreamException {
        this.xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(unsent);
        this.file = Locations.file(report);
        this.out = out;
    }

    static void write(RunReport report, boolean all, Consumer<String> out) {
        List<Suite> suites = AnswersReport.of(report)
                .map(JUnitXml::suites)
                .orElseGet(() -> suites(report, all))
                .filter(suite -> !suite.elements().isEmpty())
                .toList();
        try {
            new JUnitXml(report, out).write(report.run(), suites);
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Stream<Suite> suites(RunReport report, boolean all) {
        var concerns = new Concerns(report);
        return Stream.of(
                new Suite(
                        "sillok.run",
                        () -> Stream.concat(Stream.of(completeness(report, all)), reasoning(report).stream())),
                new Suite("sillok.claims", () -> concerns.claims().map(JUnitXml::of)),
                new Suite("sillok.findings", () -> concerns.findings(all).map(JUnitXml::of)));
    }

    /** So that a server counts a test for each answer, the run has a case only for a fault that no answer shows. */
    private static Stream<Suite> suites(AnswersReport answers) {
        var each = new Suite("sillok.answers", () -> answers.answers().stream().map(JUnitXml::of));
        Optional<Case> fault = Optional.of(completeness(answers.report(), true))
                .filter(run -> !run.element().isEmpty() && !each.elements().containsKey("error"));
        return Stream.of(
                new Suite("sillok.run", () -> Stream.concat(fault.stream(), reasoning(answers.report()).stream())),
                each);
    }

    private static Case completeness(RunReport report, boolean all) {
        Optional<String> why = report.shortfall()
                .or(() -> !all && report.coherence().unlistedCount() > 0
                        ? Optional.of("there are more findings, which --all lists")
                        : Optional.empty());
        return new Case(
                "The run is complete", why.isPresent() ? "error" : "", "incomplete", why.orElse(""), why.orElse(""));
    }

    private static Optional<Case> reasoning(RunReport report) {
        return report.skippedReasoning().map(why -> new Case("The model's reasoning", "skipped", "", why, why));
    }

    /** Its name has no place and no verdict, so that a server can follow one case from run to run. */
    private static Case of(Concern concern) {
        String name = concern.id() + ": " + (concern.isClaim() ? concern.text() : concern.rule());
        if (concern.waiver() != null) {
            return new Case(name, "skipped", "", concern.waiver().text(), concern.line());
        }
        String element = switch (concern.nature()) {
            case UNCHECKED -> "error";
            case CONDITIONAL -> "";
            case VERDICT, FINDING -> concern.is(Verdict.SUPPORTED) ? "" : "failure";
        };
        return new Case(
                name, element, concern.rule(), Meaning.of(concern.rule()).text(), concern.line());
    }

    private static Case of(AnswerResult answer) {
        String question = answer.row().question();
        String element = switch (answer.outcome()) {
            case PASSED -> "";
            case ABSTAINED -> answer.passed() ? "" : "skipped";
            case FAILED, EMPTY -> "failure";
            case NOT_CHECKED, REJECTED -> "error";
        };
        return new Case(
                answer.id() + (question.isBlank() ? "" : ": " + Show.cut(question, QUESTION_CHARACTERS)),
                element,
                element.equals("skipped") ? "" : Words.of(answer.outcome()),
                "Line " + answer.row().line() + ": " + AnswersText.standing(answer),
                String.join(" | ", answer.reasons()));
    }

    private void write(String run, List<Suite> suites) throws XMLStreamException {
        xml.writeStartDocument("UTF-8", "1.0");
        open(0, "testsuites", "Sillok run " + run);
        count(suites);
        for (Suite suite : suites) {
            open(1, "testsuite", suite.name());
            count(List.of(suite));
            suite.cases().get().forEachOrdered(one -> send(suite.name(), one));
            close(1);
        }
        close(0);
        xml.close();
        out.accept(unsent + "\n");
    }

    private void send(String suite, Case one) {
        try {
            write(suite, one);
            xml.flush();
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        out.accept(unsent.toString());
        unsent.getBuffer().setLength(0);
    }

    private void write(String suite, Case one) throws XMLStreamException {
        open(2, "testcase", one.name());
        xml.writeAttribute("classname", suite);
        if (file.isPresent()) {
            xml.writeAttribute("file", spelt(file.get()));
        }
        if (!one.element().isEmpty()) {
            xml.writeStartElement(one.element());
            if (!one.type().isEmpty()) {
                xml.writeAttribute("type", one.type());
            }
            xml.writeAttribute("message", spelt(one.message()));
            xml.writeCharacters(spelt(one.body()));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private void count(List<Suite> suites) throws XMLStreamException {
        xml.writeAttribute("tests", count(suites, element -> true));
        xml.writeAttribute("failures", count(suites, "failure"::equals));
        xml.writeAttribute("errors", count(suites, "error"::equals));
        xml.writeAttribute("skipped", count(suites, "skipped"::equals));
    }

    private static String count(List<Suite> suites, Predicate<String> element) {
        return String.valueOf(suites.stream()
                .flatMap(suite -> suite.elements().entrySet().stream())
                .filter(counted -> element.test(counted.getKey()))
                .mapToLong(Map.Entry::getValue)
                .sum());
    }

    private void open(int depth, String element, String name) throws XMLStreamException {
        xml.writeCharacters("\n" + "  ".repeat(depth));
        xml.writeStartElement(element);
        xml.writeAttribute("name", spelt(name));
    }

    private void close(int depth) throws XMLStreamException {
        xml.writeCharacters("\n" + "  ".repeat(depth));
        xml.writeEndElement();
    }

    private static String spelt(String text) {
        return FORBIDDEN
                .matcher(Escapes.terminal(text))
                .replaceAll(found ->
                        "\\\\u" + HexFormat.of().toHexDigits(found.group().charAt(0)));
    }
}
