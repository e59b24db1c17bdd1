package dev.sillok.format;

import dev.sillok.circuit.Verdict;
import dev.sillok.gates.Concern;
import dev.sillok.gates.Concerns;
import dev.sillok.output.Escapes;
import dev.sillok.report.RunReport;
import java.io.StringWriter;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/**
 * A report as the XML that CI servers read: a case for each claim and finding, and one for the run's being complete.
 * Nothing goes in {@code system-out}, where some servers follow orders to attach a file.
 */
final class JUnitXml {
    /** What XML forbids, beyond the controls that every format spells out. */
    private static final Pattern FORBIDDEN = Pattern.compile("[\\uFFFE\\uFFFF\\p{Cs}]");

    /** @param element {@code failure}, {@code error} or {@code skipped}; empty for a case that passes */
    private record Case(String name, String element, String type, String message, String body) {}

    private final XMLStreamWriter xml;
    private final Optional<String> file;

    private JUnitXml(XMLStreamWriter xml, RunReport report) {
        this.xml = xml;
        this.file = Locations.file(report);
    }

    static String render(RunReport report, boolean all) {
        var concerns = new Concerns(report);
        var suites = new LinkedHashMap<String, List<Case>>();
        suites.put("sillok.run", List.of(completeness(report, all)));
        suites.put("sillok.claims", concerns.claims().map(JUnitXml::of).toList());
        suites.put("sillok.findings", concerns.findings(all).map(JUnitXml::of).toList());
        suites.values().removeIf(List::isEmpty);
        var text = new StringWriter();
        try {
            new JUnitXml(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text), report)
                    .write(report.run(), suites);
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        return text + "\n";
    }

    private static Case completeness(RunReport report, boolean all) {
        Optional<String> why = report.shortfall()
                .or(() -> !all && report.coherence().unlistedCount() > 0
                        ? Optional.of("there are more findings, which --all lists")
                        : Optional.empty());
        return new Case(
                "The run is complete", why.isPresent() ? "error" : "", "incomplete", why.orElse(""), why.orElse(""));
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

    private void write(String run, Map<String, List<Case>> suites) throws XMLStreamException {
        xml.writeStartDocument("UTF-8", "1.0");
        open(0, "testsuites", "Sillok run " + run);
        count(suites.values().stream().flatMap(List::stream).toList());
        for (var suite : suites.entrySet()) {
            open(1, "testsuite", suite.getKey());
            count(suite.getValue());
            for (Case one : suite.getValue()) {
                write(suite.getKey(), one);
            }
            close(1);
        }
        close(0);
        xml.close();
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

    private void count(List<Case> cases) throws XMLStreamException {
        List<String> elements = cases.stream().map(Case::element).toList();
        xml.writeAttribute("tests", String.valueOf(cases.size()));
        xml.writeAttribute("failures", String.valueOf(Collections.frequency(elements, "failure")));
        xml.writeAttribute("errors", String.valueOf(Collections.frequency(elements, "error")));
        xml.writeAttribute("skipped", String.valueOf(Collections.frequency(elements, "skipped")));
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
