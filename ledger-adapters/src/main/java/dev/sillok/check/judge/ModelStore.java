package dev.sillok.check.judge;

import ai.onnxruntime.OrtException;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.transparency.Hash;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The models folder: downloads under {@code hub}, graphs under {@code built}. A user's own folder is only read. */
final class ModelStore {
    static final String HOW_TO_SUPPLY = "To supply a model yourself, put a DeBERTa-v3 entailment model's config.json,"
            + " tokenizer.json and model.safetensors in a folder and pass --model FOLDER";

    /** Raise this whenever the same weights would be built into other files. */
    private static final int BUILDER_VERSION = 2;

    private final Path root;
    private final Hub hub;
    private final DownloadProgress progress;
    private final FileHashes hashes;

    ModelStore(Path root, Hub hub, DownloadProgress progress) {
        this.root = root;
        this.hub = hub;
        this.progress = progress;
        this.hashes = new FileHashes(root.resolve("hashes"));
    }

    /** The default model has the fast one read first. A copy in a folder must do without, as there may be no network. */
    Lineup lineup(String model) throws IOException {
        Model main = find(model);
        return Lineup.of(
                main.name().equals(Repository.DEFAULT.name()) ? List.of(fetch(Repository.FAST), main) : List.of(main));
    }

    Model find(String model) throws IOException {
        Optional<Repository> repository = Repository.named(model);
        Path folder = Path.of(model).toAbsolutePath().normalize();
        // A folder that happens to be called "default" must not replace the judge.
        if (repository.filter(Repository::isPinned).isEmpty() && !model.isBlank() && Files.isDirectory(folder)) {
            return read(String.valueOf(folder.getFileName()), folder, Map.of(), HOW_TO_SUPPLY);
        }
        return fetch(repository.orElseThrow(
                () -> new Refusal("the model '%s' is not default, fast, multilingual, a folder or OWNER/NAME. %s"
                        .formatted(model, HOW_TO_SUPPLY))));
    }

    /** The folder that holds the model's graph and tokenizer, built now if this is its first use. */
    Path built(Model model) throws IOException {
        Path folder = root.resolve("built").resolve(buildName(model));
        WholeFolder.ensure(folder, progress, draft -> {
            Tokenizer.build(model.folder().resolve(Model.TOKENIZER), draft);
            try {
                DebertaGraph.build(model, draft, progress);
            } catch (OrtException e) {
                throw new IOException(e.getMessage(), e);
            }
        });
        return folder;
    }

    static String buildName(Model model) {
        return "v" + BUILDER_VERSION + "-" + model.fingerprint();
    }

    private Model fetch(Repository repository) throws IOException {
        Path folder = root.resolve("hub").resolve(repository.name()).resolve(repository.revision());
        WholeFolder.ensure(folder, progress, draft -> {
            NativeLibraries.require();
            Path parts = folder.resolveSibling("");
            String revision = hub.download(repository, repository.revision(), draft.resolve(Model.CONFIG), parts);
            // Each file is read before the next is fetched. So another architecture costs no long download, and an
            // error page or a cut file is not kept for good when no hash is known.
            ModelConfig.read(draft.resolve(Model.CONFIG), repository.name());
            hub.download(repository, revision, draft.resolve(Model.TOKENIZER), parts);
            Tokenizer.read(draft.resolve(Model.TOKENIZER));
            hub.download(repository, revision, draft.resolve(Model.WEIGHTS), parts);
            Safetensors.open(draft.resolve(Model.WEIGHTS)).close();
        });
        return read(repository.name(), folder, repository.hashes(), "Delete that folder to fetch the model again");
    }

    private Model read(String name, Path folder, Map<String, Hash> expected, String remedy) throws IOException {
        ModelConfig config = ModelConfig.read(present(folder, Model.CONFIG, remedy), name);
        Map<String, Hash> found = new LinkedHashMap<>();
        for (String file : Model.FILES) {
            Hash hash = hashes.of(present(folder, file, remedy));
            if (!hash.equals(expected.getOrDefault(file, hash))) {
                throw new Refusal("%s in %s has changed since it was fetched. %s".formatted(file, folder, remedy));
            }
            found.put(file, hash);
        }
        Hash fingerprint = Hash.of(found.values().stream().map(Hash::bytes).toArray(byte[][]::new));
        return new Model(
                name,
                folder,
                config,
                Objects.requireNonNull(found.get(Model.WEIGHTS)),
                fingerprint,
                Repository.heads(found).orElse(null));
    }

    private static Path present(Path folder, String file, String remedy) {
        if (!Files.isRegularFile(folder.resolve(file))) {
            throw new Refusal("%s has no %s. %s".formatted(folder, file, remedy));
        }
        return folder.resolve(file);
    }
}
