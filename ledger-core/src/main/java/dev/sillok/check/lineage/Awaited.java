package dev.sillok.check.lineage;

import dev.sillok.record.LineageEvent.Edge;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The mentions made so far, filed so that a new source finds those that may mean it. */
final class Awaited {
    /** How often a mention is looked up again under one heading, which bounds the work for a prolific outlet. */
    private static final int TRIES = 32;

    private final Map<String, List<Filed>> headings = new HashMap<>();

    /** Filed only if more sources come, as they seldom do. */
    private final List<Open> unfiled = new ArrayList<>();

    void add(LinkedSource citing, Mention mention, Edge edge) {
        if (mention.form() != Mention.Form.VAGUE) {
            unfiled.add(new Open(citing, mention, edge));
        }
    }

    /** The earlier edges that these sources change, now that the directory has them. */
    List<Edge> changedBy(List<LinkedSource> arrivals, Directory directory) {
        unfiled.forEach(this::file);
        unfiled.clear();
        if (headings.isEmpty()) {
            return List.of();
        }
        Set<Open> touched = new LinkedHashSet<>();
        arrivals.stream()
                .flatMap(this::headingsOf)
                .distinct()
                .map(headings::get)
                .forEach(filed -> {
                    if (filed != null) {
                        filed.forEach(entry -> touched.add(entry.open));
                        filed.removeIf(entry -> ++entry.tries == TRIES);
                    }
                });
        List<Edge> changed = new ArrayList<>();
        for (Open open : touched) {
            Edge edge = directory.resolve(open.citing, open.mention);
            if (!edge.equals(open.edge)) {
                open.edge = edge;
                changed.add(edge);
            }
        }
        return changed;
    }

    private void file(Open open) {
        String key = open.mention.key();
        (open.mention.form() == Mention.Form.URL ? Stream.of(key) : withKeywords(key, open.citing))
                .forEach(heading -> headings.computeIfAbsent(heading, absent -> new ArrayList<>(1))
                        .add(new Filed(open)));
    }

    private Stream<String> headingsOf(LinkedSource source) {
        return Stream.of(
                        source.page.stream(),
                        LinkedSource.titles(source.imprint()).stream(),
                        source.outlets.stream()
                                .filter(headings::containsKey)
                                .flatMap(name -> withKeywords(name, source)))
                .flatMap(keys -> keys);
    }

    private static Stream<String> withKeywords(String name, LinkedSource source) {
        return Stream.concat(
                Stream.of(name), IntStream.of(source.story().headings()).mapToObj(keyword -> name + " " + keyword));
    }

    private static final class Open {
        final LinkedSource citing;
        final Mention mention;
        Edge edge;

        Open(LinkedSource citing, Mention mention, Edge edge) {
            this.citing = citing;
            this.mention = mention;
            this.edge = edge;
        }
    }

    private static final class Filed {
        final Open open;
        int tries;

        Filed(Open open) {
            this.open = open;
        }
    }
}
