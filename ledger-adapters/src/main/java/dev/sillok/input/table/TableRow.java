package dev.sillok.input.table;

import dev.sillok.input.files.InputPlace;
import dev.sillok.input.files.Limits;
import dev.sillok.input.values.TextChecks;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Words;
import dev.sillok.record.coherence.Labels;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One row of a table.
 *
 * @param text the row as it was written
 * @param fault why it cannot be read at all, if it cannot
 */
public record TableRow(
        int line,
        String text,
        Map<String, String> values,
        @Nullable String fault) {
    /**
     * Empty if the cell is.
     *
     * @throws Refusal naming the column, but not the file
     */
    public String get(String column) {
        if (fault != null) {
            throw new Refusal(fault);
        }
        String value = values.getOrDefault(column, "");
        if (value.indexOf('\uFFFD') >= 0) {
            throw new InputPlace(column).refuse("holds a character that cannot be read; save the file as UTF-8");
        }
        return TextChecks.isEmpty(value)
                ? ""
                : TextChecks.checked(value, Limits.LABEL_CHARACTERS, new InputPlace(column));
    }

    public String required(String column) {
        String value = get(column);
        if (value.isEmpty()) {
            throw new InputPlace(column).refuse("missing");
        }
        return value;
    }

    /** @param usual what an empty cell means, if it may be empty */
    public <E extends Enum<E>> E word(String column, Class<E> type, @Nullable E usual) {
        if (usual != null && get(column).isEmpty()) {
            return usual;
        }
        String word = Labels.key(required(column)).replace('-', '_').replace(' ', '_');
        return new InputPlace(column).parse(() -> Words.parse(type, word));
    }
}
