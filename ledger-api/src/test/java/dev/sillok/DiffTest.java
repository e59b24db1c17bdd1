package dev.sillok;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sillok.diff.ClaimChanges;
import dev.sillok.diff.Diff;
import dev.sillok.diff.SourceChange;
import dev.sillok.format.Format;
import dev.sillok.report.ClaimResult;
import dev.sillok.run.Claim;
import dev.sillok.run.Source;
import dev.sillok.run.Submission;
import java.util.List;
import org.junit.jupiter.api.Test;

class DiffTest extends Desk {
    private Diff diff(Submission before, Submission after) {
        String first = check(before).run();
        String second = check(after).run();
        return with(sillok -> sillok.diff(first, second));
    }

    private static String text(Diff diff, Format format) {
        return new String(diff.render(format), UTF_8);
    }

    @Test
    void claimsThatWereOnlyRenumberedDoNotDiffer() {
        var renumbered = List.of(
                new Claim("pond", ARCHES.text()), new Claim("ghost", POND.text()), new Claim("x", GHOST.text()));

        Diff diff = diff(STORY, new Submission(renumbered, List.of(BRIDGE, MILL)));

        assertThat(diff.differs()).isFalse();
        assertThat(text(diff, Format.TEXT)).endsWith("Nothing differs.\n");
    }

    @Test
    void aRewordedClaimIsMatchedByItsIdAndTheRestAreAddedOrRemoved() {
        var claims = List.of(
                new Claim("pond", "The millpond boils."), ARCHES, new Claim("carts", "Carts cross it at dawn."));

        Diff diff = diff(STORY, new Submission(claims, STORY.sources()));

        assertThat(diff.claims().added()).extracting(ClaimResult::id).containsExactly("carts");
        assertThat(diff.claims().removed()).extracting(ClaimResult::id).containsExactly("ghost");
        assertThat(diff.claims().changed()).extracting(ClaimChanges.Changed::id).containsExactly("pond");
        assertThat(text(diff, Format.TEXT))
                .contains("verdict: supported → unresolved", "no longer quotes mill-notice (supports)");
    }

    @Test
    void aQuoteThatOnlyMovedIsNoChangeInItsClaim() {
        var longer = new Source(BRIDGE.id(), "It is old. " + BRIDGE.text());

        Diff diff = diff(
                new Submission(List.of(ARCHES), List.of(BRIDGE, MILL)),
                new Submission(List.of(ARCHES), List.of(longer, new Source("*new*\u001b", "Rain."))));

        assertThat(diff.claims().changed()).isEmpty();
        assertThat(diff.sources())
                .extracting(SourceChange::change)
                .containsExactly(SourceChange.Kind.ADDED, SourceChange.Kind.CHANGED, SourceChange.Kind.REMOVED);
        assertThat(text(diff, Format.MD)).contains("added \\*new\\*").doesNotContain("\u001b");
    }

    @Test
    void aChangeOfJudgeIsShownAndNothingIsWritten() {
        String first = check(STORY).run();
        judge.model = "other";
        check(STORY);
        int entries = log().size();

        assertThat(text(with(sillok -> sillok.diff(first, "latest")), Format.TEXT))
                .contains("model: words → other");
        assertThat(log()).hasSize(entries);
    }

    @Test
    void whatWasRedactedIsSaidNotToBeCompared() {
        String first = check(STORY).run();
        check(STORY);
        with(sillok -> sillok.keeper().redactClaim(first, "ghost", "asked"));

        assertThat(text(with(sillok -> sillok.diff(first, "latest")), Format.TEXT))
                .contains("redacted or withheld: 1", "Nothing differs in what could be compared.");
    }

    @Test
    void aSubjectCannotCompareItsWayIntoDrafts() {
        String closed = check(STORY).run();
        String open = abandonRun();

        assertThatThrownBy(() -> with(settings().actor("subject"), sillok -> sillok.diff(closed, open)))
                .hasMessageContaining("drafts");
        assertThat(with(sillok -> sillok.diff(closed, open)).notCompared())
                .singleElement()
                .asString()
                .contains("has not closed");
    }
}
