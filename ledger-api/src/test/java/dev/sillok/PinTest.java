package dev.sillok;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.sillok.ledger.Damage;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.files.PrivateFiles;
import dev.sillok.ledger.transparency.VerifierKey;
import dev.sillok.replay.Replay;
import dev.sillok.verify.Trust;
import dev.sillok.verify.Verification;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** By default, with no checkpoint kept by hand, this machine notices what a chain alone cannot show. */
class PinTest extends Desk {
    @Test
    void aRestoredLedgerIsRefusedUntilItForks() throws IOException {
        check(STORY);
        Path backup = copy(ledger(), root.resolve("backup"));
        VerifierKey before = with(sillok -> sillok.audit().key());
        check(STORY);
        copy(backup, ledger());

        assertThatThrownBy(() -> with(Sillok::runs))
                .isInstanceOf(Damage.class)
                .hasMessageContainingAll("the tail is cut", "sillok fork");
        assertThatThrownBy(() -> check(STORY)).isInstanceOf(Damage.class);
        assertThatThrownBy(this::checkpoint).isInstanceOf(Damage.class);
        assertThat(verify().ok()).isFalse();

        assertThat(with(sillok -> sillok.keeper().fork("restored")).name()).isNotEqualTo(before.name());
        check(STORY);
        assertThat(verify().problems()).isEmpty();
        assertThat(with(sillok -> sillok.execute(sillok.runs().get(0).run())).outcome())
                .isEqualTo(Replay.Outcome.IDENTICAL);
    }

    @Test
    void aCopyThatDivergesNeedsAnOriginOfItsOwn() throws IOException {
        check(STORY);
        Settings twin = settings().ledger(copy(ledger(), root.resolve("twin")));
        assertThat(with(twin, Sillok::runs)).hasSize(1);
        check(STORY);

        assertThatThrownBy(() -> with(twin, sillok -> sillok.check(STORY))).isInstanceOf(Damage.class);
        with(twin, sillok -> sillok.keeper().fork("a copy to try things on"));
        with(twin, sillok -> sillok.check(STORY));
        check(STORY);

        assertThat(verify().problems()).isEmpty();
        assertThat(with(twin, sillok -> sillok.audit().verify(Trust.NONE)).problems())
                .isEmpty();
    }

    @Test
    void aNewLedgerWhereOneWasDeletedWorksButDoesNotVerifyUntilItForks() throws IOException {
        check(STORY);
        PrivateFiles.deleteTree(ledger());

        assertThat(check(STORY).shortfall()).isEmpty();
        assertThat(notices).anyMatch(notice -> notice.contains("another ledger lived here"));
        assertThat(verify().problems()).singleElement().asString().contains("another ledger lived here");
        assertThat(verify().completeness()).contains("does not verify");

        with(sillok -> sillok.keeper().fork("started afresh"));
        assertThat(verify().problems()).isEmpty();
    }

    @Test
    void aLogCutWithinAPinnedCommitIsNotTakenForATornTail() throws IOException {
        check(STORY);
        Path log = ledger().resolve("entries.log");
        byte[] cut = Arrays.copyOf(Files.readAllBytes(log), (int) Files.size(log) - 10);
        Files.write(log, cut);

        assertThatThrownBy(() -> check(STORY)).hasMessageContaining("the tail is cut");
        assertThat(log).hasBinaryContent(cut);
    }

    @Test
    void anEmptiedLogIsNoticed() throws IOException {
        check(STORY);
        Files.write(ledger().resolve("entries.log"), new byte[0]);

        assertThatThrownBy(() -> with(Sillok::runs)).isInstanceOf(Damage.class);
        assertThat(verify().ok()).isFalse();
    }

    @Test
    void aForkDoesNotMendDamage() throws IOException {
        check(STORY);
        Path pack = ledger().resolve("content.pack");
        Files.writeString(pack, Files.readString(pack).replace("seven", "eight"));

        assertThatThrownBy(() -> with(sillok -> sillok.keeper().fork("hoping"))).hasMessageContaining("cannot mend");
    }

    @Test
    void anOlderBundleIsValidOnlyIfThePinnedHistoryBeginsWithIt() throws IOException {
        check(STORY);
        Path older = export("older");
        Path twin = copy(ledger(), root.resolve("twin"));
        try (Sillok elsewhere = settings()
                .ledger(twin)
                .home(copy(home(), root.resolve("twin-home")))
                .open()) {
            elsewhere.respond("latest", null, "Another history.");
            elsewhere.audit().export(root.resolve("diverged"), null);
        }
        check(STORY);

        Verification valid = with(sillok -> sillok.audit().verify(older, Trust.NONE));
        assertThat(valid.ok()).isTrue();
        assertThat(valid.notices()).anyMatch(notice -> notice.contains("older"));
        assertThat(with(sillok -> sillok.audit().verify(root.resolve("diverged"), Trust.NONE))
                        .problems())
                .anyMatch(problem -> problem.contains("forked or rewritten"));
    }

    @Test
    void onlyAForkOnThisMachineRetiresItsPin() throws IOException {
        check(STORY);
        with(stranger(), sillok -> catchThrowable(() -> sillok.audit().checkpoint()));
        PrivateFiles.deleteTree(ledger());
        assertThatThrownBy(this::verify).isInstanceOf(Damage.class).hasMessageContaining("another ledger lived here");

        with(stranger(), sillok -> sillok.check(STORY));
        with(stranger(), sillok -> sillok.keeper().fork("nothing to see"));
        notices.clear();

        assertThat(verify().problems()).singleElement().asString().contains("another ledger lived here");
        with(Sillok::runs);
        assertThat(notices).singleElement().asString().contains("another ledger lived here");
    }

    @Test
    void aDamagedPinOrSecretIsRefusedWithItsRemedy() throws IOException {
        check(STORY);
        Path pin = home().resolve("pins/0.json");
        for (String junk : List.of("junk", "null", "{}")) {
            Files.writeString(pin, junk);
            assertThatThrownBy(this::verify).isInstanceOf(Refusal.class).hasMessageContaining("0.json cannot be read");
        }
        Files.delete(pin);
        Files.writeString(home().resolve("keys/founding"), "");

        assertThatThrownBy(() -> with(settings().ledger(root.resolve("new")), sillok -> sillok.check(STORY)))
                .hasMessageContaining("too short to be a secret");
    }
}
