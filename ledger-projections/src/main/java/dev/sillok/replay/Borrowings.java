package dev.sillok.replay;

import dev.sillok.ledger.Fact;
import dev.sillok.ledger.Ledger;
import dev.sillok.record.CaseEvent.PassageWeighed;
import dev.sillok.record.ProseEvent.PairWeighed;
import dev.sillok.record.WaiverEvent.FindingWaived;
import dev.sillok.record.WaiverEvent.WaiverCarried;
import dev.sillok.record.WaiverEvent.WaiverImported;
import dev.sillok.report.Waiver;
import dev.sillok.report.graph.Node;
import dev.sillok.report.graph.RunHistory;
import dev.sillok.run.waiver.SignedWaiver;
import java.util.Objects;
import java.util.Optional;

/** Holds what a run took from elsewhere in the ledger to the entries that it names, which every bundle has, and a file's waiver to its signature. */
final class Borrowings {
    private Borrowings() {}

    static Optional<String> firstDifference(Ledger ledger, RunHistory history) {
        return history.facts().stream()
                .filter(fact -> !isBorneOut(ledger, fact))
                .map(fact -> "entry %s (%s) does not match %s"
                        .formatted(
                                fact.entry().position(),
                                fact.entry().type(),
                                fact.event() instanceof WaiverImported
                                        ? "its signature"
                                        : "the earlier entry that it names"))
                .findFirst();
    }

    private static boolean isBorneOut(Ledger ledger, Fact fact) {
        if (fact.event() instanceof PassageWeighed copy && copy.reused() != null) {
            return named(ledger, copy.reused(), fact)
                    .filter(original -> original.event() instanceof PassageWeighed weighed
                            && weighed.answer().equals(copy.answer())
                            && Objects.equals(weighed.grounding(), copy.grounding())
                            && Objects.equals(
                                    weighed.judge().weights(), copy.judge().weights()))
                    .isPresent();
        }
        if (fact.event() instanceof PairWeighed copy && copy.reused() != null) {
            return named(ledger, copy.reused(), fact)
                    .filter(original -> original.event() instanceof PairWeighed weighed
                            && weighed.answer().equals(copy.answer()))
                    .isPresent();
        }
        if (fact.event() instanceof WaiverCarried copy) {
            return named(ledger, copy.waiver(), fact)
                    .filter(original -> isCopyOf(copy, original))
                    .isPresent();
        }
        return !(fact.event() instanceof WaiverImported line)
                || (line.terms().scope() != null && SignedWaiver.of(line).isSigned());
    }

    /** The original's words may be withheld, as they are from a bundle of this run alone. */
    private static boolean isCopyOf(WaiverCarried copy, Fact original) {
        if (!(original.event() instanceof FindingWaived given)) {
            return false;
        }
        FindingWaived terms = given.finding().isPresent()
                ? given
                : new FindingWaived(
                        copy.terms().finding(),
                        given.rule(),
                        given.world(),
                        copy.terms().reason(),
                        given.until(),
                        copy.terms().scope());
        return copy.equals(Waiver.copy(new Node<>(original.entry(), terms)));
    }

    private static Optional<Fact> named(Ledger ledger, long position, Fact by) {
        return position < 0 || position >= by.entry().position()
                ? Optional.empty()
                : ledger.commitAt(position).stream()
                        .filter(entry -> entry.position() == position && !entry.isSeal())
                        .map(entry -> new Fact(entry, ledger.decoder().decode(entry)))
                        .findFirst();
    }
}
