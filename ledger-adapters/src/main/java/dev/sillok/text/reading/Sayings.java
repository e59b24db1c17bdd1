package dev.sillok.text.reading;

import static java.util.stream.Collectors.toSet;

import dev.sillok.record.manuscript.Skip;
import dev.sillok.text.blocks.Block;
import dev.sillok.text.discourse.Discourse;
import dev.sillok.text.discourse.Gist;
import dev.sillok.text.discourse.Question;
import dev.sillok.text.discourse.Remarks;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Brings a block's sentences down to what each states. */
final class Sayings {
    private static final Pattern FIGURE = Pattern.compile(
            "(?:Figure|Fig\\.|Chart|Image|Photo|Exhibit) ?[A-Z]?\\d++(?:\\.\\d++)?(?:[.:]|\\s[–—-])(?: |$)");

    /** How a caption or alt text says that it is one. */
    private static final Pattern SHOWING = Pattern.compile(
            "(?i)(?:an? )?(?:\\w++ )?(?:chart|graph|plot|map|diagram|photo|image|infographic) show(?:s|ing)(?: that|:)? ");

    private static final Pattern PAUSE = Pattern.compile("[*_]*+ ?[,;:—–-][*_ ]*+");

    /**
     * @param sentence with the citations that words such as "Passage 2 says" make
     * @param skipped null if it states something
     */
    record Saying(ReportSentence sentence, String words, Skip.@Nullable Reason skipped) {
        Set<Reference> references() {
            return sentence.markers().stream()
                    .flatMap(marker -> marker.references().stream())
                    .collect(toSet());
        }
    }

    private final Prose prose;
    private final Discourse discourse;
    private final Remarks remarks;

    /** The last sentence, if it was a remark. */
    private String remark = "";

    Sayings(Prose prose, Discourse discourse, Remarks remarks) {
        this.prose = prose;
        this.discourse = discourse;
        this.remarks = remarks;
    }

    /**
     * "Yes, it is free." says two things, if it answers a question.
     *
     * @param captioned whether its block is a figure's caption
     */
    List<Saying> of(ReportSentence sentence, Block block, boolean captioned) {
        String written = captioned ? FIGURE.matcher(sentence.text()).replaceFirst("") : sentence.text();
        if (captioned && !discourse.states(written)) {
            return List.of(new Saying(sentence, written, Skip.Reason.NO_CLAIM));
        }
        if (sentence.markers().isEmpty() && remarks.goesOn(remark, written)) {
            return List.of(new Saying(sentence, written, Skip.Reason.NO_CLAIM));
        }
        Matcher showing = SHOWING.matcher(written);
        Gist gist = remarks.gist(
                showing.lookingAt() ? Remarks.asSentence(written.substring(showing.end())) : written,
                !sentence.markers().isEmpty());
        if (discourse.isAskedWhether() && Question.POLAR.matcher(written).lookingAt()) {
            gist = new Gist(written, null, gist.pointers()); // Here "Of course" is an answer, and no courtesy.
        }
        remark = gist.skipped() == null ? "" : gist.words();
        ReportSentence citing = citing(sentence, gist, block);
        Matcher polar = Question.POLAR.matcher(gist.words());
        if (gist.skipped() != null || !polar.lookingAt()) {
            return List.of(new Saying(citing, gist.words(), gist.skipped()));
        } else if (polar.end() == gist.words().length()) {
            return List.of(new Saying(citing, gist.words(), null));
        }
        Gist rest = remarks.gist(
                Remarks.asSentence(gist.words().substring(polar.end())),
                !sentence.markers().isEmpty());
        if (!discourse.isAskedWhether() || rest.skipped() == Skip.Reason.ABSTENTION) {
            return List.of(
                    discourse.isAsked() || rest.skipped() != null
                            ? new Saying(citing, rest.words(), rest.skipped())
                            : new Saying(citing, gist.words(), null));
        }
        String word = polar.group().replaceFirst("\\P{L}+$", "");
        int from = sentence.start() - block.start();
        Matcher pause = PAUSE.matcher(block.text())
                .region(Math.max(from, block.text().indexOf(word, from)), sentence.end() - block.start());
        boolean parted = pause.find();
        return List.of(
                new Saying(
                        new ReportSentence(
                                word,
                                sentence.start(),
                                parted ? block.start() + pause.start() : sentence.end(),
                                citing.markers(),
                                List.of()),
                        word,
                        null),
                new Saying(
                        new ReportSentence(
                                gist.words().substring(polar.end()),
                                parted ? block.start() + pause.end() : sentence.start(),
                                sentence.end(),
                                citing.markers(),
                                citing.closing()),
                        rest.words(),
                        rest.skipped()));
    }

    static boolean isCaption(List<ReportSentence> sentences) {
        return FIGURE.matcher(sentences.get(0).text()).lookingAt();
    }

    private ReportSentence citing(ReportSentence sentence, Gist gist, Block block) {
        var markers = new ArrayList<>(sentence.markers());
        for (Gist.Pointer pointer : gist.pointers()) {
            if (!prose.hasNumbers() && gist.words().contains(pointer.words())) {
                continue; // "at passage 3" may be a fact about a culture of cells.
            }
            int at = block.text().indexOf(pointer.words(), sentence.start() - block.start());
            int start = at < 0 ? sentence.start() : block.start() + at;
            markers.add(prose.numbered(new ReportSentence(
                    String.join(", ", pointer.numbers()),
                    start,
                    at < 0 ? start : start + pointer.words().length(),
                    List.of(),
                    List.of())));
        }
        return new ReportSentence(sentence.text(), sentence.start(), sentence.end(), markers, sentence.closing());
    }
}
