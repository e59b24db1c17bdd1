package dev.sillok.check.judge;

import ai.onnxruntime.OrtException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The local judge over {@link KeptStates}, with its heads or as it was published. Both draw on the same files. */
public final class KeptJudge {
    private KeptJudge() {}

    public static LocalJudge open(String name, boolean trained, Path states) throws IOException {
        return open(name, trained, model -> kept(store(), model, states));
    }

    /** With no heads, and nothing kept. */
    public static LocalJudge published(String name) throws IOException {
        return open(name, false, model -> new Network(model, store().built(model)));
    }

    private static LocalJudge open(String name, boolean trained, Cascade.Loader loader) throws IOException {
        Lineup lineup = store().lineup(name);
        Model main = lineup.main();
        var bare = new Model(main.name(), main.folder(), main.config(), main.weightsHash(), main.fingerprint(), null);
        try {
            return new LocalJudge(trained ? lineup : Lineup.of(List.of(bare)), store().built(main), loader);
        } catch (OrtException e) {
            throw new IOException(e);
        }
    }

    static ModelStore store() {
        var hub = new Hub(System.getenv(), DownloadProgress.SILENT);
        return new ModelStore(LocalJudge.defaultFolder(), hub, DownloadProgress.SILENT);
    }

    static KeptStates kept(ModelStore store, Model model, Path states) throws IOException, OrtException {
        return new KeptStates(new Network(model, store.built(model)), states.resolve(ModelStore.buildName(model)));
    }
}
