package dev.sillok.check.judge;

import ai.onnxruntime.OrtException;
import dev.sillok.circuit.Judge;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.files.Io;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/** The local judge, known by its files alone until it has a question to answer. */
public final class StandbyJudge implements Judge, AutoCloseable {
    private final Lineup lineup;
    private final ModelStore store;
    private final String asked;
    private final Path modelsFolder;
    private @Nullable LocalJudge loaded;
    private @Nullable Refusal failure;

    StandbyJudge(String asked, Path modelsFolder, DownloadProgress progress, Map<String, String> environment) {
        this.asked = asked;
        this.modelsFolder = modelsFolder;
        this.store = new ModelStore(modelsFolder, new Hub(environment, progress), progress);
        this.lineup = preparing(() -> store.lineup(asked));
    }

    /** Finds or fetches a model as {@link LocalJudge#open} does, and leaves it to be loaded when it is first needed. */
    public static StandbyJudge find(String model, Path modelsFolder, DownloadProgress progress) {
        return new StandbyJudge(model, modelsFolder, progress, System.getenv());
    }

    /** Whether it names one of the models whose content this release knows. */
    public static boolean isPinned(String model) {
        return Repository.named(model).filter(Repository::isPinned).isPresent();
    }

    @Override
    public Identity identity() {
        return lineup.identity();
    }

    @Override
    public String fingerprint() {
        return lineup.fingerprint();
    }

    @Override
    public void prepare() {
        loaded();
    }

    @Override
    public Opinion weigh(List<Question> questions) {
        return loaded().weigh(questions);
    }

    @Override
    public Opinion weighFirst(List<Question> questions) {
        return loaded().weighFirst(questions);
    }

    /** A model that cannot be loaded is tried once, and not for every claim. */
    synchronized LocalJudge loaded() {
        if (failure != null) {
            throw failure;
        }
        if (loaded == null) {
            try {
                loaded = preparing(this::load);
            } catch (Refusal e) {
                failure = e;
                throw e;
            }
        }
        return loaded;
    }

    private LocalJudge load() throws IOException {
        NativeLibraries.require();
        List<String> folders = new ArrayList<>();
        for (Model model : lineup.models()) {
            folders.add(store.built(model).toString());
        }
        try {
            return new LocalJudge(lineup, store.built(lineup.main()), model -> new Network(model, store.built(model)));
        } catch (IOException | OrtException | CompletionException e) {
            throw new Refusal(
                    "cannot load the model %s (%s). Delete %s to have it built again"
                            .formatted(lineup.main().name(), e.getMessage(), String.join(" and ", folders)),
                    e);
        }
    }

    private <T> T preparing(Io.Call<T> step) {
        try {
            return step.call();
        } catch (IOException e) {
            throw new Refusal(
                    "cannot prepare the model %s in %s (%s). SILLOK_MODELS chooses another folder"
                            .formatted(asked, modelsFolder, e),
                    e);
        }
    }

    @Override
    public synchronized void close() {
        if (loaded != null) {
            loaded.close();
        }
    }
}
