package dev.sillok.cli;

import dev.sillok.app.judge.JudgeName;
import dev.sillok.circuit.Verdict;
import dev.sillok.format.Format;
import dev.sillok.gates.Policy;
import dev.sillok.input.coherence.DateOrder;
import dev.sillok.input.values.Times;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Role;
import dev.sillok.ledger.Words;
import dev.sillok.ledger.postgres.DatabaseAddress;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.ledger.transparency.Malformed;
import dev.sillok.ledger.transparency.PublicKey;
import dev.sillok.ledger.transparency.VerifierKey;
import dev.sillok.record.AnswerGate;
import dev.sillok.record.WinRule;
import dev.sillok.report.At;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Iterator;
import java.util.function.Function;
import picocli.CommandLine;

/** Reads the values of options, and says what was expected in the user's own terms. */
final class Converters {
    private Converters() {}

    static void register(CommandLine line) {
        line.registerConverter(
                Format.class, text -> word(Format.class, text.equalsIgnoreCase("markdown") ? "md" : text));
        line.registerConverter(Verdict.class, text -> word(Verdict.class, text));
        line.registerConverter(JudgeName.class, text -> word(JudgeName.class, text));
        line.registerConverter(Role.class, text -> word(Role.class, text));
        line.registerConverter(DateOrder.class, text -> word(DateOrder.class, text));
        line.registerConverter(WinRule.Scope.class, text -> word(WinRule.Scope.class, text));
        line.registerConverter(AnswerGate.Abstentions.class, text -> word(AnswerGate.Abstentions.class, text));
        line.registerConverter(LocalDate.class, text -> parse(text, Times::day));
        line.registerConverter(Path.class, Converters::path);
        line.registerConverter(At.class, text -> parse(text, spelling -> At.parse(spelling, Times::end)));
        line.registerConverter(Hash.class, text -> parse(text, Hash::fromHex));
        line.registerConverter(PublicKey.class, text -> parse(text, PublicKey::parse));
        line.registerConverter(VerifierKey.class, text -> parse(text, VerifierKey::parse));
    }

    /** A file that was named so would have the password in its name. */
    private static Path path(String text) {
        if (DatabaseAddress.isMeant(text)) {
            throw new CommandLine.TypeConversionException("expected a file or folder; only --ledger takes a database");
        }
        return Path.of(text);
    }

    private static <E extends Enum<E>> E word(Class<E> type, String text) {
        return parse(text, word -> Words.parse(type, word));
    }

    private static <T> T parse(String text, Function<String, T> parser) {
        try {
            return parser.apply(text.strip());
        } catch (Refusal | Malformed | IllegalArgumentException e) {
            throw new CommandLine.TypeConversionException(e.getMessage());
        }
    }

    /** A verdict, a rule of findings, or any. */
    static final class FailOn implements CommandLine.ITypeConverter<String>, Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Policy.WORDS.iterator();
        }

        @Override
        public String convert(String text) {
            return parse(text, Policy::word);
        }
    }

    /** The first instant of a day, month or year. */
    static final class Start implements CommandLine.ITypeConverter<Instant> {
        @Override
        public Instant convert(String text) {
            return parse(text, Times::start);
        }
    }

    /** Its last instant. */
    static final class End implements CommandLine.ITypeConverter<Instant> {
        @Override
        public Instant convert(String text) {
            return parse(text, Times::end);
        }
    }

    static final class Through implements CommandLine.ITypeConverter<Instant> {
        @Override
        public Instant convert(String text) {
            return parse(text, Times::through);
        }
    }
}
