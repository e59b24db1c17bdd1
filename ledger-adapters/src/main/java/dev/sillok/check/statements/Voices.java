package dev.sillok.check.statements;

import dev.sillok.check.prose.Modalities;
import dev.sillok.check.prose.ProseScan;
import dev.sillok.record.ProseEvent.Modality;
import dev.sillok.text.blocks.SpeakerLabel;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Follows a text from its start, and says whose word each sentence is. What has no speaker is the record's. */
final class Voices {
    /** @param speaker empty for the record */
    record Said(String words, String speaker, Modality modality) {}

    private static final Pattern FIRST_PERSON =
            Pattern.compile("(?<![\\p{Lu}]\\p{L}{1,20} )\\bI\\b(?![.-])|\\b(?:[Mm]y|[Ww]e|[Oo]ur)\\b");

    /** A text is its author's own word if one sentence in so many is in the first person. */
    private static final int PERSONAL = 5;

    /** Whoever "she" is, in a quotation with no name before it. */
    private static final String UNNAMED = "?";

    private final String id;
    private final Optional<String> author;
    private final boolean talk;
    private final boolean interview;
    private final Optional<String> billed;
    private String turn = "";
    private String sayer = "";
    private boolean quoting;

    /** @param sentences all of the text's */
    Voices(String id, Masthead masthead, List<String> sentences) {
        this.id = id;
        long personal = sentences.stream().filter(Voices::isPersonal).count();
        int quoted = 0;
        long own = 0;
        boolean open = false;
        for (String sentence : sentences) {
            Speech speech = Speech.of(sentence, open);
            open = speech.open();
            quoted += speech.inside().length() > speech.outside().length() ? 1 : 0;
            own += isPersonal(speech.outside()) ? 1 : 0;
        }
        this.talk = personal > 0;
        this.interview = 2 * quoted > sentences.size();
        long spoken = interview ? personal : own;
        this.author = masthead.author().filter(unused -> spoken > 0 && spoken * PERSONAL >= sentences.size());
        this.billed = masthead.author();
    }

    private static boolean isPersonal(String words) {
        return FIRST_PERSON.matcher(words).find();
    }

    /** A transcript's label. Where nobody talks, as in a round-up of the press, such labels only name the record's sources. */
    void turn(String label) {
        String name = SpeakerLabel.of(label)
                .flatMap(found -> Pattern.compile("(?iu)" + Pattern.quote(found.name()))
                        .matcher(label)
                        .results()
                        .findFirst())
                .map(MatchResult::group)
                .orElse("");
        boolean capitals = name.equals(name.toUpperCase(Locale.ROOT));
        turn = talk || capitals ? inFull(capitals ? titleCase(name) : name) : "";
    }

    void paragraph() {
        quoting = false;
    }

    /** @param reworded the same with its pronouns resolved */
    Said hear(String sentence, String reworded) {
        Speech speech = Speech.of(sentence, quoting);
        quoting = speech.open();
        String speaker = turn.isEmpty() ? author.orElse("") : turn;
        if (speech.isDirect()) {
            if (speech.isAttributed()) {
                sayer = speech.sayer().map(this::inFull).orElse(sayer.isEmpty() ? author.orElse(UNNAMED) : sayer);
            }
            if (interview && turn.isEmpty() && !speaker.isEmpty() && (sayer.isEmpty() || sayer.equals(speaker))) {
                return said(speech.inside(), speaker);
            }
            if (!speaker.isEmpty() || sayer.equals(UNNAMED)) {
                return new Said(speech.inside(), speaker, Modality.QUOTED);
            }
            if (!sayer.isEmpty()) {
                return said(speech.inside(), sayer);
            }
        }
        return said(reworded, speaker.isEmpty() && isPersonal(speech.outside()) ? ProseScan.UNSIGNED + id : speaker);
    }

    private static Said said(String words, String speaker) {
        return new Said(words, speaker, Modalities.of(words, !speaker.isEmpty()));
    }

    /** A surname is that of the one whom the masthead names. */
    private String inFull(String name) {
        return billed.filter(full -> full.endsWith(" " + name)).orElse(name);
    }

    private static String titleCase(String name) {
        return Pattern.compile("(?<=\\p{Lu})\\p{Lu}+")
                .matcher(name)
                .replaceAll(rest -> rest.group().toLowerCase(Locale.ROOT));
    }
}
