package dev.sillok.judge;

import dev.sillok.circuit.Judge;
import dev.sillok.ledger.Refusal;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The local judge, known by its files alone until it has a question to answer. */
public final class StandbyJudge implements Judge, AutoCloseable {
    private final Model model;
    private final Supplier<LocalJudge> loader;
    private @Nullable LocalJudge loaded;
    private @Nullable Refusal failure;

    StandbyJudge(Model model, Supplier<LocalJudge> loader) {
        this.model = model;
        this.loader = loader;
    }

    @Override
    public Identity identity() {
        return model.identity();
    }

    /** The configuration and the tokenizer shape an answer as much as the weights do. */
    @Override
    public String fingerprint() {
        return ModelStore.buildName(model);
    }

    @Override
    public void prepare() {
        loaded();
    }

    @Override
    public Opinion weigh(List<Question> questions) {
        return loaded().weigh(questions);
    }

    /** A model that cannot be loaded is tried once, and not for every claim. */
    synchronized LocalJudge loaded() {
        if (failure != null) {
            throw failure;
        }
        if (loaded == null) {
            try {
                loaded = loader.get();
            } catch (Refusal e) {
                failure = e;
                throw e;
            }
        }
        return loaded;
    }

    @Override
    public synchronized void close() {
        if (loaded != null) {
            loaded.close();
        }
    }
}
