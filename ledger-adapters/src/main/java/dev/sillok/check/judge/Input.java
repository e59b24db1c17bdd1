package dev.sillok.check.judge;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.regex.MatchResult;
import java.util.stream.IntStream;

/**
 * One window of a question, as a network takes it.
 *
 * @param pooling {@link Rows} by tokens, to average each row's own; all zero for a sentence that is in another window
 */
record Input(int[] ids, float[][] pooling) {
    /** @throws IllegalArgumentException if the statement is so long that it leaves its passage no room */
    static List<Input> of(Rows rows, Tokenizer tokenizer, Windows windows) {
        Tokenizer.Tokens passage = tokenizer.tokens(rows.question().passage());
        Tokenizer.Tokens statement = tokenizer.tokens(rows.question().statement());
        int[] numbers = IntStream.range(0, passage.ids().length).toArray();
        return windows.split(numbers, statement.ids()).stream()
                .map(window -> of(window, rows, passage, statement))
                .toList();
    }

    /** @param window with the numbers of the passage's tokens where their ids are to stand */
    private static Input of(int[] window, Rows rows, Tokenizer.Tokens passage, Tokenizer.Tokens statement) {
        int second = window.length - 1 - statement.ids().length;
        int[] ids = window.clone();
        for (int at = 1; at < second - 1; at++) {
            ids[at] = passage.ids()[window[at]];
        }
        float[][] pooling = new float[rows.count()][ids.length];
        pooling[0][0] = 1;
        for (int i = 0; i < rows.words().size(); i++) {
            average(
                    pooling[rows.ofWord(i)],
                    rows.words().get(i),
                    second,
                    ids.length - 1,
                    at -> statement.ends()[at - second]);
        }
        for (int i = 0; i < rows.sentences().size(); i++) {
            average(
                    pooling[rows.ofSentence(i)],
                    rows.sentences().get(i),
                    1,
                    second - 1,
                    at -> passage.ends()[window[at]]);
        }
        return new Input(ids, pooling);
    }

    /** A token belongs to the stretch of text that has its last character. */
    private static void average(float[] row, MatchResult stretch, int from, int to, IntUnaryOperator end) {
        int[] own = IntStream.range(from, to)
                .filter(at -> end.applyAsInt(at) > stretch.start() && end.applyAsInt(at) <= stretch.end())
                .toArray();
        for (int at : own) {
            row[at] = 1f / own.length;
        }
    }

    boolean has(int row) {
        return IntStream.range(0, ids.length).anyMatch(at -> pooling[row][at] > 0);
    }
}
