package dev.sillok.evaluation;

import static java.util.Objects.requireNonNullElse;

import dev.sillok.ledger.Decider;
import dev.sillok.ledger.Kind;
import dev.sillok.ledger.Refusal;
import dev.sillok.record.HeadToHeadRegistryEvent;
import dev.sillok.record.HeadToHeadRegistryEvent.HeadToHeadRegistered;
import dev.sillok.record.HeadToHeadRegistryEvent.HeadToHeadStarted;
import dev.sillok.record.Streams;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Every head-to-head that was registered. Each gets one run, so a second try cannot hide the first. */
public final class HeadToHeadRegistry implements Decider<HeadToHeadRegistryEvent, HeadToHeadRegistryEvent> {
    public static final String STREAM = Streams.HEAD_TO_HEAD_REGISTRY.name();
    public static final Kind<HeadToHeadRegistryEvent, HeadToHeadRegistryEvent, HeadToHeadRegistry> KIND =
            new Kind<>(Streams.HEAD_TO_HEAD_REGISTRY, HeadToHeadRegistry::new);

    private final List<HeadToHeadRegistered> all = new ArrayList<>();
    private final Map<Integer, HeadToHeadStarted> starts = new HashMap<>();

    /** A registration is given the next number, whichever it came with. */
    @Override
    public List<HeadToHeadRegistryEvent> decide(HeadToHeadRegistryEvent command) {
        if (command instanceof HeadToHeadRegistered given) {
            return List.of(new HeadToHeadRegistered(all.size() + 1, given.pool(), given.gold(), given.rule()));
        }
        run(get(((HeadToHeadStarted) command).contest())).ifPresent(run -> {
            throw new Refusal("this head-to-head has its run already: " + run);
        });
        return List.of(command);
    }

    @Override
    public void evolve(HeadToHeadRegistryEvent event) {
        if (event instanceof HeadToHeadRegistered registered) {
            all.add(registered);
        } else if (event instanceof HeadToHeadStarted started) {
            starts.putIfAbsent(started.contest(), started);
        }
    }

    /** Oldest first. */
    public List<HeadToHeadRegistered> all() {
        return Collections.unmodifiableList(all);
    }

    /** @param number null for the latest */
    public HeadToHeadRegistered get(@Nullable Integer number) {
        if (all.isEmpty()) {
            throw new Refusal("the ledger has no head-to-head; `sillok head-to-head register POOL GOLD` comes first");
        }
        if (number != null && (number < 1 || number > all.size())) {
            throw new Refusal("the ledger has no head-to-head " + number + "; `sillok head-to-head list` lists them");
        }
        return all.get(requireNonNullElse(number, all.size()) - 1);
    }

    public Optional<String> run(HeadToHeadRegistered registered) {
        return start(registered).map(HeadToHeadStarted::run);
    }

    public Optional<HeadToHeadStarted> start(HeadToHeadRegistered registered) {
        return Optional.ofNullable(starts.get(registered.contest()));
    }

    /** How many were registered on its pool, up to and with this one. */
    public long attempt(HeadToHeadRegistered registered) {
        return all.stream()
                .filter(other ->
                        other.contest() <= registered.contest() && other.pool().equals(registered.pool()))
                .count();
    }
}
