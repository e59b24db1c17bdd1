package dev.sillok;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sillok.ledger.files.PrivateFiles;
import dev.sillok.ledger.transparency.SignedCheckpoint;
import dev.sillok.ledger.transparency.VerifierKey;
import dev.sillok.replay.Replay;
import dev.sillok.verify.Trust;
import dev.sillok.verify.Verification;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class LostKeysTest extends Desk {
    @Test
    void aLedgerGoesOnUnderNewKeysAndSaysSo() throws IOException {
        String run = check(STORY).run();
        with(sillok -> sillok.waive(run, List.of("ghost"), "Local lore.", null));
        assertThatThrownBy(() -> with(sillok -> sillok.keeper().adopt("lost"))).hasMessageContaining("is here");
        PrivateFiles.deleteTree(home().resolve("keys"));
        assertThatThrownBy(() -> export("bundle")).hasMessageContaining("sillok fork --lost-keys");

        with(sillok -> sillok.keeper().adopt("The laptop was stolen."));

        assertThat(with(sillok -> sillok.execute(run)).outcome()).isEqualTo(Replay.Outcome.IDENTICAL);
        assertThat(check(STORY).waivers()).isEmpty();
        with(sillok -> sillok.keeper().redactContaining("Quill", "consent withdrawn"));
        Path bundle = export("bundle");
        assertThat(holding(root, "Quill")).isEmpty();
        assertThat(List.of(verify(), with(stranger(), sillok -> sillok.audit().verify(bundle, Trust.NONE))))
                .allMatch(Verification::ok)
                .allMatch(result -> result.notices().toString().contains("taken over at entry"));
    }

    @Test
    void whoeverTrustedTheOldKeysSeesATakeoverFail() {
        check(STORY);
        SignedCheckpoint kept = checkpoint();
        VerifierKey key = VerifierKey.parse(verify().key());

        with(stranger(), sillok -> sillok.keeper().adopt("Nothing to see."));
        Path bundle = root.resolve("bundle");
        with(stranger(), sillok -> sillok.audit().export(bundle, null));

        Settings auditor = settings().home(root.resolve("auditor"));
        assertThat(List.of(
                        verify(),
                        with(sillok -> sillok.audit().verify(bundle, Trust.NONE)),
                        with(auditor, sillok -> sillok.audit().verify(bundle, new Trust(kept, null, List.of()))),
                        with(auditor, sillok -> sillok.audit().verify(bundle, new Trust(null, key, List.of())))))
                .noneMatch(Verification::ok);
    }
}
