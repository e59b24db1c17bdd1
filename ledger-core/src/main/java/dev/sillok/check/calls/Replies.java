package dev.sillok.check.calls;

import dev.sillok.circuit.Call;
import dev.sillok.ledger.Acting;
import dev.sillok.ledger.Decider;
import dev.sillok.ledger.Kind;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.axon.Aggregates;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.Called;
import dev.sillok.record.ReplyEvent;
import dev.sillok.record.ReplyEvent.ReplyIndexed;
import dev.sillok.record.Streams;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The ledger as a cache of replies: a stream for each key, so that a look-up reads no other. */
public final class Replies implements Decider<String, ReplyEvent> {
    public static final Kind<String, ReplyEvent, Replies> KIND = new Kind<>(Streams.REPLY, Replies::new);

    private @Nullable String stream;

    @Override
    public List<ReplyEvent> decide(String holder) {
        return holder.equals(stream) ? List.of() : List.of(new ReplyIndexed(holder));
    }

    @Override
    public void evolve(ReplyEvent event) {
        stream = ((ReplyIndexed) event).stream();
    }

    /** Makes the answers among these calls, which the stream already holds, available to later ones. */
    public static void index(Aggregates aggregates, String stream, List<Call> calls, Acting recorder) {
        calls.stream()
                .filter(call -> call.outcome() == Call.Outcome.ANSWERED)
                .forEach(call ->
                        aggregates.send(KIND, Streams.REPLY.stream(call.key().toString()), stream, recorder));
    }

    /** The latest answer for a key in one of these runs, unless it has been redacted. */
    public static Optional<String> find(Ledger ledger, Hash key, Predicate<String> runs) {
        return ledger.read(Streams.REPLY.stream(key.toString())).stream()
                .map(fact -> ((ReplyIndexed) fact.event()).stream())
                .filter(holder -> Streams.runOf(holder).filter(runs).isPresent())
                .reduce((earlier, later) -> later)
                .stream()
                .flatMap(holder -> ledger.read(holder).stream())
                .flatMap(fact -> fact.event() instanceof Called called ? Stream.of(called.call()) : Stream.empty())
                .filter(call -> call.key().equals(key) && call.outcome() == Call.Outcome.ANSWERED)
                .flatMap(call -> Stream.ofNullable(call.reply()))
                .flatMap(reply -> reply.find().stream())
                .findFirst();
    }
}
