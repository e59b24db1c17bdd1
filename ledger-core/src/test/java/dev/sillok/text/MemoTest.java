package dev.sillok.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MemoTest {
    private final List<String> read = new ArrayList<>();
    private final Memo<String> memo = new Memo<>(text -> {
        read.add(text);
        return text + "!";
    });

    @Test
    void aTextIsReadOnceUntilAnotherTakesItsSlot() {
        assertThat("Aa").hasSameHashCodeAs("BB");

        assertThat(Stream.of("Aa", "Aa", "BB", "Aa").map(memo::of)).containsExactly("Aa!", "Aa!", "BB!", "Aa!");
        assertThat(read).containsExactly("Aa", "BB", "Aa");
    }

    @Test
    void aLongTextIsNotKept() {
        String text = "a".repeat(Memo.LONGEST + 1);

        assertThat(memo.of(text)).isEqualTo(memo.of(text));
        assertThat(read).hasSize(2);
    }
}
