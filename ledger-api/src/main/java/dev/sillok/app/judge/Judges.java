package dev.sillok.app.judge;

import static java.util.Objects.requireNonNullElse;

import dev.sillok.app.ledger.PinnedLedger;
import dev.sillok.check.calls.Replies;
import dev.sillok.check.judge.LocalJudge;
import dev.sillok.check.judge.StandbyJudge;
import dev.sillok.check.llm.Connection;
import dev.sillok.check.llm.ModelCaller;
import dev.sillok.check.llm.ModelJudge;
import dev.sillok.check.llm.RouteName;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Recording;
import dev.sillok.input.RecordingFile;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Words;
import dev.sillok.ledger.transparency.Printable;
import dev.sillok.record.RunEvent.RunOpened;
import dev.sillok.record.authority.RunStanding;
import dev.sillok.run.Progress;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses the judge, and opens each one once. A missing key or model is refused here, before anything is written. */
public final class Judges implements AutoCloseable {
    /** @param judge a program's own, which overrides the rest */
    public record Options(
            @Nullable Judge judge,
            @Nullable JudgeName judgeName,
            @Nullable String model,
            Calling calling,
            Map<String, String> environment,
            boolean workers,
            Progress progress,
            Consumer<String> notices) {}

    private record CallerKey(Connection connection, boolean fresh, String subject) {}

    /** A judge that the workers have, and this process only names. It needs no key, and loads no model. */
    private record WorkersJudge(Judge.Identity identity) implements Judge {
        @Override
        public Opinion weigh(List<Question> questions) {
            throw new IllegalStateException("only the workers judge this run");
        }
    }

    private final PinnedLedger ledger;
    private final Options options;
    private final Calling calling;
    private final Map<String, StandbyJudge> locals = new ConcurrentHashMap<>();
    private final Map<CallerKey, ModelCaller> callers = new ConcurrentHashMap<>();

    /** By run. Reusing another subject's reply would tell this one what the other had asked. */
    private final Map<String, String> subjects = new ConcurrentHashMap<>();

    public Judges(PinnedLedger ledger, Options options) {
        this.ledger = ledger;
        this.options = options;
        this.calling = options.calling();
    }

    /** The judge that any new run would have, to name or to load. It has no subject's replies. */
    public Judge chosen() {
        return chosen("");
    }

    /** The judge for a new run. */
    public Judge chosen(String subject) {
        if (!options.workers) {
            return chosen(subject, calling.fresh);
        }
        return new WorkersJudge(route().filter(unused -> options.judge == null)
                .map(route -> new Judge.Identity(Words.of(route), model(route), null))
                .orElseGet(() -> chosen(subject, false).identity()));
    }

    /** @param fresh whether a language model is asked even where the ledger holds its reply */
    public Judge chosen(String subject, boolean fresh) {
        if (options.judge != null) {
            return options.judge;
        }
        return route().<Judge>map(
                        route -> new ModelJudge(caller(route, model(route), subject, fresh), calling.concurrency))
                .orElseGet(() -> local("default"));
    }

    /** The judge that a run began with. A local model may have moved since, so it can be named again. */
    public Judge of(RunOpened run) {
        Judge.Identity own = run.judge();
        if (options.workers) {
            return new WorkersJudge(own);
        }
        if (options.judge != null) {
            return options.judge;
        }
        Optional<RouteName> route = Stream.of(RouteName.values())
                .filter(name -> Words.of(name).equals(own.kind()))
                .findFirst();
        if (((options.judgeName != null || route().isPresent()) && !route().equals(route))
                || (route.isPresent() && options.model != null && !options.model.equals(own.model()))) {
            throw new Refusal(
                    "this run's judge is %s (%s), and it cannot go on with another".formatted(own.kind(), own.model()));
        }
        if (route.isEmpty() && !own.kind().equals("local") && options.model == null) {
            throw new Refusal(
                    "this run's judge, %s, was a program's own; give it to the settings again, or name another with --model"
                            .formatted(Printable.quote(own.model())));
        }
        return route.isPresent()
                ? new ModelJudge(caller(route.get(), own.model(), run.subject(), calling.fresh), calling.concurrency)
                : local(own.model());
    }

    /** The judge of prose. Its pairs are many and short, so they go to no language model. */
    public Judge ofProse(String usualModel) {
        if (options.judge != null) {
            return options.judge;
        }
        return route().isEmpty() ? local(usualModel) : named(usualModel);
    }

    /** A judge may read a folder, download a model or send the sources away. So another actor's run may not choose it. */
    public void checkMayFollow(Judge.Identity judge) {
        boolean usual = judge.kind().equals("local") && StandbyJudge.isPinned(judge.model());
        if (!usual && options.model == null && options.judge == null) {
            throw new Refusal(
                    "someone else chose this run's judge, %s with the model %s; to use it, name it with --model"
                            .formatted(Printable.quote(judge.kind()), Printable.quote(judge.model())));
        }
    }

    /** The language model that the settings name. */
    public ModelCaller caller(String subject) {
        RouteName route = route().orElseThrow(() -> new Refusal(
                "this needs a language model: give --judge anthropic, openai, codex or recorded, or --base-url"));
        return caller(route, model(route), subject, calling.fresh);
    }

    private String model(RouteName route) {
        return Optional.ofNullable(options.model)
                .or(() -> usualModel(route))
                .orElseThrow(() -> new Refusal("name the language model with --model"));
    }

    /** Empty for the local judge. A base URL or a recording says which judge is meant. */
    private Optional<RouteName> route() {
        JudgeName implied = calling.baseUrl != null
                ? JudgeName.OPENAI
                : calling.recording != null ? JudgeName.RECORDED : JudgeName.LOCAL;
        JudgeName name = requireNonNullElse(options.judgeName, implied);
        if (calling.baseUrl != null && name != JudgeName.OPENAI) {
            throw new Refusal("--base-url names an OpenAI-compatible server, so it goes with --judge openai");
        }
        if (calling.recording != null && name != JudgeName.RECORDED) {
            throw new Refusal("--recording goes with --judge recorded, so that its replies never pass for a model's");
        }
        return switch (name) {
            case LOCAL -> Optional.empty();
            case ANTHROPIC -> Optional.of(RouteName.ANTHROPIC);
            case OPENAI -> Optional.of(calling.baseUrl == null ? RouteName.OPENAI : RouteName.COMPATIBLE);
            case CODEX -> Optional.of(RouteName.CODEX);
            case RECORDED -> Optional.of(RouteName.RECORDED);
        };
    }

    private Optional<String> usualModel(RouteName route) {
        return switch (route) {
            case ANTHROPIC -> variable("ANTHROPIC_MODEL");
            case OPENAI -> variable("OPENAI_MODEL");
            case RECORDED -> Optional.ofNullable(calling.recording).map(RecordingFile::model);
            case COMPATIBLE, CODEX -> Optional.empty();
        };
    }

    private Optional<String> variable(String name) {
        return Optional.ofNullable(options.environment.get(name)).filter(value -> !value.isBlank());
    }

    private ModelCaller caller(RouteName route, String model, String subject, boolean fresh) {
        var connection = new Connection(
                route, model, calling.baseUrl, calling.timeout, calling.replyTokens, options.environment);
        return callers.computeIfAbsent(
                new CallerKey(connection, fresh, subject),
                unused -> ModelCaller.open(connection, replies(route, subject, fresh)));
    }

    private Recording replies(RouteName route, String subject, boolean fresh) {
        Predicate<String> own = run -> subjects.computeIfAbsent(
                        run,
                        unused -> RunStanding.read(ledger.get(), run)
                                .map(RunStanding::subject)
                                .orElseThrow())
                .equals(subject);
        Recording stored = key -> ledger.isFounded() ? Replies.find(ledger.get(), key, own) : Optional.empty();
        if (route != RouteName.RECORDED) {
            return fresh ? Recording.NONE : stored;
        }
        RecordingFile file = calling.recording;
        if (fresh) {
            throw new Refusal("--fresh asks a model again, and --judge recorded has none");
        }
        if (file == null) {
            if (!ledger.isFounded()) {
                throw new Refusal("--judge recorded needs --recording FILE, or a ledger that holds replies");
            }
            return stored;
        }
        options.notices.accept(
                (file.scripted() ? "the replies are scripted, and measure no model: " : "the replies are recorded: ")
                        + file.how());
        return key -> file.reply(key).or(() -> stored.reply(key));
    }

    private Judge local(String usualModel) {
        return named(requireNonNullElse(options.model, usualModel));
    }

    private Judge named(String name) {
        return locals.computeIfAbsent(
                name, model -> StandbyJudge.find(model, LocalJudge.defaultFolder(), options.progress::update));
    }

    @Override
    public void close() {
        // Method references would load these classes for a program that brought its own judge.
        for (StandbyJudge local : locals.values()) {
            local.close();
        }
        for (ModelCaller caller : callers.values()) {
            caller.close();
        }
    }
}
