package dev.sillok.check.statements;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Text;
import dev.sillok.record.ProseEvent.Modality;
import dev.sillok.record.ProseEvent.Sentence;
import dev.sillok.record.ProseEvent.SentencesRead;
import dev.sillok.record.manuscript.Place;
import dev.sillok.snapshot.Atom;
import dev.sillok.snapshot.Atom.Role;
import dev.sillok.snapshot.CodePoints;
import dev.sillok.snapshot.Imprint;
import dev.sillok.text.ContentWords;
import dev.sillok.text.Tidy;
import dev.sillok.text.blocks.SpeakerLabel;
import dev.sillok.text.blocks.Wording;
import dev.sillok.text.reading.Reading;
import dev.sillok.text.sentences.Sentences;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Cuts a source as any other, and words each sentence as a report's claim is worded. */
public final class ProseReader {
    /** A longer one is no sentence that a judge could take in. */
    private static final int LONGEST = 1_000;

    private record Claim(Place place, String text) {}

    private final CodePoints text;
    private final List<Atom> atoms;
    private final NavigableMap<Integer, List<Claim>> claims = new TreeMap<>();
    private final Multiset<String> labels = HashMultiset.create();
    private final Masthead masthead;
    private final Voices voices;
    private final List<Sentence> sentences = new ArrayList<>();

    private ProseReader(Imprint imprint, String source) {
        this.text = new CodePoints(source);
        this.atoms = new Sentences().decompose(source);
        List<String> words = atoms.stream().map(this::words).toList();
        words.forEach(line -> inCapitals(line).ifPresent(label -> labels.add(label.name())));
        this.masthead = Masthead.of(imprint, words);
        this.voices = new Voices(imprint.id(), masthead, words.subList(masthead.lines(), words.size()));
        try {
            reword(Reading.ofMarkdown(imprint.id(), source, List.of()));
        } catch (Refusal pastTheLimitsOfAReport) {
            // A source may be larger than a report. Its sentences are then compared as they are written.
            claims.clear();
        }
    }

    private void reword(Reading reading) {
        for (int i = 0; i < reading.claims().size(); i++) {
            Place place = reading.manuscript().statements().get(i).place();
            claims.computeIfAbsent(place.end(), unused -> new ArrayList<>())
                    .add(new Claim(place, Tidy.of(reading.claims().get(i).text())));
        }
    }

    public static SentencesRead read(int snapshot, Imprint imprint, String source) {
        var reader = new ProseReader(imprint, source);
        for (int i = 0; i < reader.atoms.size(); i++) {
            if (i >= reader.masthead.lines() || Wording.isClause(reader.words(reader.atoms.get(i)))) {
                reader.read(i);
            }
        }
        return new SentencesRead(snapshot, Text.of(reader.masthead.title()), reader.sentences);
    }

    private void read(int index) {
        Atom atom = atoms.get(index);
        String words = words(atom);
        if (index > 0 && text.slice(atoms.get(index - 1).end(), atom.start()).matches("(?s).*\\R\\s*\\R.*")) {
            voices.paragraph();
        }
        if (atom.role() == Role.SPEAKER) {
            voices.turn(words);
        } else if (atom.role() == Role.ROW) {
            within(atom)
                    .forEach(
                            cell -> add(atom, cell.place().start(), cell.place().end(), cell.text(), cell.text()));
        } else if (atom.role() == Role.SENTENCE || atom.role() == Role.ITEM) {
            // One voice alone makes no transcript. Its label comes again, as "UPDATE:" and a dateline do not.
            Optional<SpeakerLabel> label = inCapitals(words).filter(found -> labels.count(found.name()) > 1);
            label.ifPresent(found -> voices.turn(words.substring(0, found.end())));
            String said = words.substring(label.map(SpeakerLabel::end).orElse(0));
            List<Claim> own = within(atom);
            int start = atom.start()
                    + label.map(SpeakerLabel::end)
                            .filter(end -> text.slice(atom.start(), atom.end()).startsWith(words.substring(0, end)))
                            .map(end -> words.codePointCount(0, end))
                            .orElse(0);
            add(
                    atom,
                    start,
                    atom.end(),
                    said,
                    own.size() == 1 ? unlabelled(own.get(0).text(), atom, label.isPresent()) : said);
        }
    }

    private static Optional<SpeakerLabel> inCapitals(String words) {
        return SpeakerLabel.of(words)
                .filter(found -> found.marked()
                        && found.end() < words.length()
                        && words.startsWith(found.name().toUpperCase(Locale.ROOT)));
    }

    private String unlabelled(String claim, Atom atom, boolean labelled) {
        return SpeakerLabel.of(claim)
                .filter(label -> label.end() < claim.length() && (labelled || opensATurn(atom)))
                .map(label -> claim.substring(label.end()))
                .orElse(claim);
    }

    private boolean opensATurn(Atom atom) {
        return governors(atom, Role.SPEAKER).findAny().isPresent();
    }

    /** The claims that end in it, unless they began in an earlier sentence, as a long quotation does. */
    private List<Claim> within(Atom atom) {
        int from = governors(atom, Role.SPEAKER)
                .filter(label -> label.end() + 2 >= atom.start())
                .findFirst()
                .orElse(atom)
                .start();
        return claims.subMap(atom.start(), false, atom.end() + 2, true).values().stream()
                .flatMap(List::stream)
                .filter(claim ->
                        claim.place().start() + 4 >= from && claim.place().start() < atom.end())
                .toList();
    }

    private void add(Atom atom, int start, int end, String words, String reworded) {
        if (ContentWords.written(reworded).size() < 2 && !ContentWords.isUnspaced(reworded)) {
            return;
        }
        Voices.Said said = voices.hear(clipped(words), clipped(reworded));
        String date = governors(atom, Role.PERIOD)
                .flatMap(heading -> Masthead.dateOf(words(heading)).stream())
                .reduce((outer, inner) -> inner)
                .orElse(masthead.date());
        sentences.add(new Sentence(
                start,
                end,
                Text.of(said.words()),
                Text.of(said.speaker()),
                Text.of(date),
                atom.denied() ? Modality.QUOTED : said.modality()));
    }

    private Stream<Atom> governors(Atom atom, Role role) {
        return atom.context().stream().map(atoms::get).filter(other -> other.role() == role);
    }

    private static String clipped(String words) {
        return words.length() <= LONGEST ? words : words.substring(0, Math.max(1, words.lastIndexOf(' ', LONGEST)));
    }

    private String words(Atom atom) {
        return Tidy.of(text.slice(atom.start(), atom.end()));
    }
}
