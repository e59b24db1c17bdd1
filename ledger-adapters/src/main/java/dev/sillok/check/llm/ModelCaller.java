package dev.sillok.check.llm;

import dev.sillok.circuit.Call;
import dev.sillok.circuit.Call.Outcome;
import dev.sillok.circuit.Call.Usage;
import dev.sillok.circuit.CallFailure;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Recording;
import dev.sillok.ledger.Content;
import dev.sillok.ledger.Words;
import dev.sillok.ledger.transparency.Hash;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * Gets one usable answer from one model: a recorded one if there is any, or else by its route, with bounded retries and
 * one repair. Every attempt is a {@link Call}. Safe for use by several threads.
 */
public final class ModelCaller implements AutoCloseable {
    private static final Attempt UNRECORDED =
            new Attempt(Outcome.NOT_RECORDED, "", Usage.NONE, null, "no reply to this prompt is recorded", null);

    /** Long enough for a run's other claims to fail at once, and short enough for a server to outlive a top-up. */
    private static final Duration WITHOUT_CREDIT = Duration.ofMinutes(5);

    private final RouteName name;
    private final String model;
    private final Route route;
    private final Recording recording;
    private final Backoff backoff;
    private volatile Instant noCreditUntil = Instant.MIN;

    ModelCaller(Connection connection, Recording recording, Backoff backoff) {
        this.name = connection.route();
        this.model = connection.model();
        this.recording = recording;
        this.backoff = backoff;
        this.route = switch (name) {
            case ANTHROPIC -> new AnthropicRoute(connection);
            case OPENAI -> new OpenAiRoute(connection);
            case COMPATIBLE -> new CompatibleRoute(connection);
            case CODEX -> new CodexRoute(connection);
            case RECORDED -> prompt -> UNRECORDED;
        };
    }

    /**
     * Sends nothing yet.
     *
     * @throws Refusal if the route lacks its key, its server or its program
     */
    public static ModelCaller open(Connection connection, Recording recording) {
        return new ModelCaller(connection, recording, Backoff.REAL);
    }

    /** On recorded replies alone. */
    public static ModelCaller recorded(String model, Recording recording) {
        return open(new Connection(RouteName.RECORDED, model, null, Duration.ZERO, 0, Map.of()), recording);
    }

    public Judge.Identity identity() {
        return new Judge.Identity(Words.of(name), model, null);
    }

    record Answered<T>(T answer, List<Call> calls) {}

    /**
     * @param reader throws a {@link Breach} at a reply that cannot be used
     * @throws CallFailure if there is no answer
     */
    <T> Answered<T> ask(Prompt prompt, Function<String, T> reader) {
        return new Asking<>(prompt, reader).answer();
    }

    @Override
    public void close() {
        route.close();
    }

    /** The attempts at one prompt. A repair keeps that prompt's key, so that its answer is found the next time. */
    private final class Asking<T> {
        private final Hash key;
        private final Function<String, T> reader;
        private final List<Call> calls = new ArrayList<>();
        private Prompt prompt;

        Asking(Prompt prompt, Function<String, T> reader) {
            this.key = prompt.key(model);
            this.prompt = prompt;
            this.reader = reader;
        }

        Answered<T> answer() {
            try {
                Optional<String> recorded = recording.reply(key);
                return recorded.isPresent()
                        ? read(Attempt.answered(recorded.get(), Usage.NONE), Outcome.REUSED)
                        : live();
            } catch (Breach first) {
                if (name == RouteName.RECORDED) {
                    throw rejected(first);
                }
                prompt = prompt.repairing(first.rule());
            }
            try {
                return live();
            } catch (Breach second) {
                throw rejected(second);
            }
        }

        private Answered<T> live() {
            for (int attempts = 1; ; attempts++) {
                if (backoff.clock().instant().isBefore(noCreditUntil)) {
                    throw failure(Attempt.NO_CREDIT);
                }
                Attempt attempt = route.send(prompt);
                if (attempt.outcome() == Outcome.ANSWERED) {
                    return read(attempt, Outcome.ANSWERED);
                }
                note(attempt, attempt.outcome());
                if (attempt.why().equals(Attempt.NO_CREDIT)) {
                    noCreditUntil = backoff.clock().instant().plus(WITHOUT_CREDIT);
                }
                if (!backoff.waitedAfter(attempt, attempts)) {
                    throw failure(attempt.why());
                }
            }
        }

        private Answered<T> read(Attempt attempt, Outcome ifSound) {
            try {
                T answer = reader.apply(attempt.text());
                note(attempt, ifSound);
                return new Answered<>(answer, List.copyOf(calls));
            } catch (Breach breach) {
                note(attempt, Outcome.REJECTED);
                throw breach;
            }
        }

        private void note(Attempt attempt, Outcome outcome) {
            Content reply = attempt.text().isEmpty() ? null : Content.of(attempt.text());
            calls.add(new Call(
                    key, Words.of(name), model, prompt.content(), reply, outcome, attempt.status(), attempt.usage()));
        }

        private CallFailure rejected(Breach breach) {
            return failure("the reply was rejected: " + breach.rule());
        }

        private CallFailure failure(String why) {
            return new CallFailure(Words.of(name) + ": " + why, calls);
        }
    }
}
