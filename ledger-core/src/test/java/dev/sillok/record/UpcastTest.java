package dev.sillok.record;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sillok.circuit.Budget;
import dev.sillok.ledger.Commit;
import dev.sillok.ledger.Damage;
import dev.sillok.ledger.Entry;
import dev.sillok.ledger.Event;
import dev.sillok.ledger.EventDecoder;
import dev.sillok.ledger.EventTypes;
import dev.sillok.ledger.Refusal;
import dev.sillok.record.CaseEvent.CaseStopped;
import dev.sillok.record.GateEvent.ThresholdChanged;
import dev.sillok.record.RunEvent.RunOpened;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Reads entries that 0.1.0 really wrote, and ones that a later release might. */
class UpcastTest {
    private static final Path FROZEN = Path.of("../fixtures/format-1/bundle/entries.jsonl");

    @Test
    void anOpeningOfTheFirstReleaseGainsItsRulesAndKeepsItsHash() throws IOException {
        List<Entry> entries = new Commit(0, Files.readAllBytes(FROZEN)).entries();
        Entry stored = entries.stream()
                .filter(entry -> entry.type().equals("run_opened"))
                .findFirst()
                .orElseThrow();

        var opened = (RunOpened) decode(stored);

        assertThat(new String(stored.payload().copy(), UTF_8)).doesNotContain("rules");
        assertThat(opened.rules()).isEqualTo(1);
        assertThat(opened.release()).isEqualTo("0.1.0");
        assertThat(opened.hasCurrentRules()).isFalse();
        assertThat(entries.get((int) stored.position() + 1).prev()).isEqualTo(stored.hash());
    }

    @Test
    void anOldRevisionCannotBringAFieldOfTheNewOne() throws IOException {
        Entry forged = edited("run_opened", "\"sources\":", "\"rules\":2,\"sources\":");

        assertThatThrownBy(() -> decode(forged))
                .isInstanceOf(Damage.class)
                .hasMessageContaining("not a well-formed run_opened");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 99})
    void anUnknownRevisionIsRefused(int revision) throws IOException {
        Entry unknown = edited("run_opened", "\"revision\":1", "\"revision\":" + revision);

        assertThatThrownBy(() -> decode(unknown)).isInstanceOf(Refusal.class).hasMessageContaining("upgrade Sillok");
    }

    @Test
    void aNewStopReasonBudgetOrGateIsNoChangeOfFormat() throws IOException {
        var stopped =
                (CaseStopped) decode(edited("case_stopped", "\"reason\":\"\\w+\"", "\"reason\":\"patience_budget\""));
        var opened = (RunOpened) decode(edited("run_opened", "\"calls\":", "\"pages\":"));
        var changed =
                (ThresholdChanged) decode(edited("threshold_changed", "\"gate\":\"\\w+\"", "\"gate\":\"hearsay\""));

        assertThat(stopped.reason().isBudget()).isTrue();
        assertThat(Budget.of(opened.budget()).calls()).isEqualTo(Budget.DEFAULT.calls());
        assertThat(opened.budget()).containsKey("pages");
        assertThat(changed.gate()).isEqualTo("hearsay");
    }

    @Test
    void aStopReasonIsOnlyAPlainWord() throws IOException {
        Entry steering = edited("case_stopped", "\"reason\":\"\\w+\"", "\"reason\":\"<b>done</b>\"");

        assertThatThrownBy(() -> decode(steering)).isInstanceOf(Damage.class);
    }

    @Test
    void aRaisedRevisionNeedsItsUpcaster() {
        assertThatThrownBy(() -> new EventTypes(List.of(Streams.GATES), List.of()))
                .hasMessageContaining("needs an upcaster");
    }

    private static Entry edited(String type, String pattern, String replacement) throws IOException {
        String line = Files.readAllLines(FROZEN).stream()
                .filter(one -> one.endsWith("\"type\":\"" + type + "\"}"))
                .findFirst()
                .orElseThrow();
        assertThat(line).containsPattern(pattern);
        return new Commit(0, (line.replaceFirst(pattern, replacement) + "\n").getBytes(UTF_8))
                .entries()
                .get(0);
    }

    private static Event decode(Entry entry) {
        return new EventDecoder(Schema.TYPES, hash -> Optional.empty()).decode(entry);
    }
}
