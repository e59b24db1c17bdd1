package dev.sillok.evaluation;

import static java.util.Objects.requireNonNullElse;

import dev.sillok.ledger.Decider;
import dev.sillok.ledger.Kind;
import dev.sillok.ledger.Refusal;
import dev.sillok.record.RegistrationEvent;
import dev.sillok.record.RegistrationEvent.ContestRegistered;
import dev.sillok.record.RegistrationEvent.ContestStarted;
import dev.sillok.record.Streams;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Every head-to-head that was registered. Each gets one run, so a second try cannot hide the first. */
public final class Registrations implements Decider<RegistrationEvent, RegistrationEvent> {
    public static final String STREAM = Streams.CONTESTS.name();
    public static final Kind<RegistrationEvent, RegistrationEvent, Registrations> KIND =
            new Kind<>(Streams.CONTESTS, Registrations::new);

    private final List<ContestRegistered> all = new ArrayList<>();
    private final Map<Integer, ContestStarted> starts = new HashMap<>();

    /** A registration is given the next number, whichever it came with. */
    @Override
    public List<RegistrationEvent> decide(RegistrationEvent command) {
        if (command instanceof ContestRegistered given) {
            return List.of(new ContestRegistered(all.size() + 1, given.pool(), given.gold(), given.rule()));
        }
        run(get(((ContestStarted) command).contest())).ifPresent(run -> {
            throw new Refusal("this head-to-head has its run already: " + run);
        });
        return List.of(command);
    }

    @Override
    public void evolve(RegistrationEvent event) {
        if (event instanceof ContestRegistered registered) {
            all.add(registered);
        } else if (event instanceof ContestStarted started) {
            starts.putIfAbsent(started.contest(), started);
        }
    }

    /** Oldest first. */
    public List<ContestRegistered> all() {
        return Collections.unmodifiableList(all);
    }

    /** @param contest null for the latest */
    public ContestRegistered get(@Nullable Integer contest) {
        if (all.isEmpty()) {
            throw new Refusal("the ledger has no head-to-head; `sillok head-to-head register POOL GOLD` comes first");
        }
        if (contest != null && (contest < 1 || contest > all.size())) {
            throw new Refusal("the ledger has no head-to-head " + contest + "; `sillok head-to-head list` lists them");
        }
        return all.get(requireNonNullElse(contest, all.size()) - 1);
    }

    public Optional<String> run(ContestRegistered contest) {
        return start(contest).map(ContestStarted::run);
    }

    public Optional<ContestStarted> start(ContestRegistered contest) {
        return Optional.ofNullable(starts.get(contest.contest()));
    }

    /** How many were registered on its pool, up to and with this one. */
    public long attempt(ContestRegistered contest) {
        return all.stream()
                .filter(other ->
                        other.contest() <= contest.contest() && other.pool().equals(contest.pool()))
                .count();
    }
}
