package dev.sillok.check.prose;

import dev.sillok.text.ContentWords;
import dev.sillok.text.Dates;
import dev.sillok.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** What a whole text tells of its sentences: whom it is about, and how it stands to another text. */
final class Document {
    /** A longer title is a headline, and no name. */
    private static final int TOPIC_WORDS = 6;

    private static final Pattern ASIDE = Pattern.compile(" ?\\([^()]*+\\)");

    final String id;
    final String title;
    final Optional<Party> topic;

    /** Those of its title. */
    final List<Party> billed = new ArrayList<>();

    private final Set<String> nameStems = new HashSet<>();
    private final Set<String> heads = new HashSet<>();
    private final Map<String, Set<Party>> fullNames = new HashMap<>();
    private final Set<String> wordings = new HashSet<>();

    // Two long texts meet in many pairs of sentences.
    private final Map<Document, Double> casts = new HashMap<>();
    private final Map<Document, Boolean> series = new HashMap<>();

    Document(String id, String title) {
        this.id = id;
        this.title = title;
        String bare = ASIDE.matcher(title).replaceAll("");
        this.topic = Optional.of(Party.named(bare))
                .filter(party -> !party.stems().isEmpty()
                        && ContentWords.written(bare).size() <= TOPIC_WORDS
                        && Dates.of(bare).isEmpty());
        Names.of(bare).stream().filter(Names.Name::isParty).forEach(name -> billed.add(Party.of(name, bare)));
        topic.ifPresent(billed::add);
        hear(bare);
    }

    void hear(String statement) {
        wordings.add(String.join(" ", Assertion.matterOf(statement)));
        Names.of(statement).stream()
                .filter(Names.Name::isParty)
                .map(name -> Party.of(name, statement))
                .forEach(party -> {
                    nameStems.addAll(party.stems());
                    heads.add(party.head());
                    if (party.stems().size() > 1) {
                        party.stems()
                                .forEach(stem -> fullNames
                                        .computeIfAbsent(stem, unused -> new HashSet<>())
                                        .add(party));
                    }
                });
    }

    /** A lone name stands for the one full name of the text that has it. */
    Party inFull(Party name) {
        Set<Party> full = fullNames.getOrDefault(name.head(), Set.of());
        return name.stems().size() == 1 && full.size() == 1 ? full.iterator().next() : name;
    }

    boolean knows(Party name) {
        return nameStems.containsAll(name.stems());
    }

    boolean namesAnyone() {
        return !heads.isEmpty();
    }

    /** The share of the names of the one with fewer that the other has too. */
    double castShared(Document other) {
        return casts.computeIfAbsent(other, unused -> shared(heads, other.heads));
    }

    /** Successive statements or minutes keep their title, or much of their wording, and each reports on its own time. */
    boolean isInSeriesWith(Document other) {
        return series.computeIfAbsent(other, this::resembles);
    }

    private boolean resembles(Document other) {
        Set<String> called = Assertion.matterOf(title);
        return (!called.isEmpty() && called.equals(Assertion.matterOf(other.title)))
                || (Math.min(wordings.size(), other.wordings.size()) > 2 && shared(wordings, other.wordings) > 0.5);
    }

    private static double shared(Set<String> one, Set<String> other) {
        return one.size() > other.size()
                ? shared(other, one)
                : (double) one.stream().filter(other::contains).count() / Math.max(1, one.size());
    }
}
