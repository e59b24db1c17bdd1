package dev.sillok.format.html;

import static java.util.Comparator.comparing;

import dev.sillok.format.wording.ProvenanceLines;
import dev.sillok.record.LineageEvent.Edge;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.Provenance;
import dev.sillok.report.output.Show;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Claims' sources as a graph, in an order that puts each above those that it draws on. */
final class Lineage {
    enum Role {
        RETELLING,
        ORIGIN,
        RETRACTED,
        /** An upstream that is not in hand. */
        MISSING
    }

    /**
     * @param inferred whether only likeness shows it
     * @param changed whether its two ends give different figures
     */
    record Link(Node to, String label, boolean inferred, boolean changed) {
        String inWords() {
            return label + " " + to.name + (changed ? ", which gives another figure" : "");
        }
    }

    static final class Node {
        final String name;
        final List<Link> links = new ArrayList<>();
        final Set<String> notes = new LinkedHashSet<>();
        final Set<Provenance.Missing> lacks = new HashSet<>();
        String id = "";
        Role role = Role.RETELLING;
        String day = "";
        String particulars = "";
        String figure = "";
        /** The number of the circle that it is in, from 1. */
        int circle;

        @Nullable
        String url;

        @Nullable
        String quote;

        Node(String name) {
            this.name = name;
        }

        /** All that the drawing shows of it, but its name. */
        List<String> inWords() {
            return Stream.of(
                            Stream.of("gives " + figure).filter(unused -> !figure.isEmpty()),
                            notes.stream(),
                            links.stream().map(Link::inWords))
                    .flatMap(Function.identity())
                    .toList();
        }
    }

    private final Map<String, Node> held = new LinkedHashMap<>();
    private final Map<Provenance.Missing, Node> named = new HashMap<>();
    private final Set<List<String>> linked = new HashSet<>();
    private final Sources sources;
    private int circles;

    private Lineage(Sources sources) {
        this.sources = sources;
    }

    /** Empty where no source leads to another, unless the claim was traced. */
    static List<Node> of(ClaimResult claim, Sources sources) {
        return of(List.of(claim), sources);
    }

    /** The trails of several claims, laid over one another. */
    static List<Node> of(List<ClaimResult> claims, Sources sources) {
        List<Provenance> all = claims.stream().map(ClaimResult::provenance).toList();
        var graph = new Lineage(sources);
        all.forEach(one -> one.trail().forEach(step -> graph.add(step, all.size() == 1)));
        all.forEach(one -> one.trail().forEach(graph::link));
        all.stream()
                .flatMap(one -> one.links().stream())
                .sorted(comparing(Provenance.Link::status))
                .forEachOrdered(graph::link);
        all.stream().flatMap(one -> one.objections().stream()).distinct().forEachOrdered(graph::mark);
        return claims.stream().anyMatch(ClaimResult::traced)
                        || graph.held.values().stream().anyMatch(node -> !node.links.isEmpty())
                ? graph.ordered()
                : List.of();
    }

    private Node node(String source) {
        return held.computeIfAbsent(source, id -> {
            var node = new Node(sources.name(id));
            node.id = id;
            node.day = sources.day(id);
            node.particulars = sources.particulars(id);
            node.url = sources.link(id);
            return node;
        });
    }

    /** @param alone whether just one claim is drawn: a quote and its figures are of one claim */
    private void add(Provenance.Step step, boolean alone) {
        Node node = node(step.source());
        if (alone) {
            node.quote = step.quote();
            node.figure = String.join(", ", step.figures());
        }
        if (step.origin() != null) {
            node.role = Role.ORIGIN;
            node.notes.add(Show.words(step.origin()));
        }
        step.missing().stream().filter(node.lacks::add).map(this::toMissing).forEach(node.links::add);
    }

    /** Sources that name the same upstream share it. Those that do not name theirs may not. */
    private Link toMissing(Provenance.Missing missing) {
        String locator = missing.locator();
        Node node = locator == null
                ? new Node("An unnamed source")
                : named.computeIfAbsent(missing, unused -> new Node(locator));
        node.role = Role.MISSING;
        node.notes.add(missing.status() == Edge.Status.EXCLUDED ? "did not pass the cutoff" : "not in hand");
        return new Link(node, locator == null ? "rests on" : "names", false, false);
    }

    private void link(Provenance.Step step) {
        if (step.by() != null && step.kind() != null) {
            link(step.by(), step.source(), step.kind(), ProvenanceLines.isInferred(step), step.changed());
        }
    }

    /** Copies are all like one another, so likeness is drawn only where nothing else shows what a source draws on. */
    private void link(Provenance.Link link) {
        boolean inferred = link.status() == Edge.Status.INFERRED;
        if (!inferred || node(link.from()).links.stream().allMatch(other -> other.to().role == Role.MISSING)) {
            link(link.from(), link.to(), link.kind(), inferred, false);
        }
    }

    private void link(String from, String to, Edge.Kind kind, boolean inferred, boolean changed) {
        if (!from.equals(to) && linked.add(List.of(from, to))) {
            node(from).links.add(new Link(node(to), ProvenanceLines.how(kind, inferred), inferred, changed));
        }
    }

    private void mark(Provenance.Objection objection) {
        int circle = objection.critic().equals("circular") ? ++circles : 0;
        objection.sources().stream().map(held::get).filter(Objects::nonNull).forEach(node -> {
            node.circle = Math.max(node.circle, circle);
            if (objection.critic().equals("retracted")) {
                node.role = Role.RETRACTED;
                node.notes.clear();
            }
            node.notes.add(circle > 0 ? "in a circle" : objection.critic());
        });
    }

    /** Depth first, and with a stack of its own, as a chain may be long. A circle is entered where the trail entered it. */
    private List<Node> ordered() {
        var waiting = new HashMap<Node, Integer>();
        held.values().forEach(node -> node.links.forEach(link -> waiting.merge(link.to(), 1, Integer::sum)));
        var order = new LinkedHashSet<Node>();
        Stream<Node> unreached = held.values().stream()
                .filter(node -> !waiting.containsKey(node))
                .sorted(comparing(node -> node.links.isEmpty()));
        for (Node start : Stream.concat(unreached, held.values().stream()).toList()) {
            var pending = new ArrayDeque<>(List.of(start));
            while (!pending.isEmpty()) {
                Node node = pending.pop();
                if (order.add(node)) {
                    node.links.stream()
                            .map(Link::to)
                            .filter(to -> waiting.merge(to, -1, Integer::sum) == 0)
                            .forEach(pending::push);
                }
            }
        }
        return List.copyOf(order);
    }
}
