package dev.sillok.check.judge;

import dev.sillok.ledger.transparency.Hash;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A model on a hub.
 *
 * @param hashes by file name, for the models whose content is pinned here
 */
record Repository(String name, String revision, Map<String, Hash> hashes) {
    static final Repository DEFAULT = pinned(
            "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli",
            "b3546ea6b0346eb6f8d5d68b13c7dc6d0376b3d7",
            "7f9d420b616691c5b575bab8839719aefbddc656d8e1316519414b097ce43e3d",
            "7aa118770f066a74530d161c7d0b994d0629cc0ff3a0df213f184192773f960a",
            "c03cd208bf920b4fbbb182a0535859a566e8acc3477d2b536bf87b769978524b");
    static final Repository FAST = pinned(
            "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli",
            "6f5cf0a2b59cabb106aca4c287eed12e357e90eb",
            "a6c616d6dabeacf90fd0e776c741d3f0f30a05533ccf0bd3b5b62e94cfaa8d57",
            "05402ffae6dd382a8491b1d29bfc139bec5d332662e86a026f433ce54c25c202",
            "06d6fd89edd4f97816831626daafbdb0b029cf63bae8edc0bccab1d64e2e7707");

    static final Repository MULTILINGUAL = pinned(
            "MoritzLaurer/mDeBERTa-v3-base-mnli-xnli",
            "8adb042d524ecd5c26d3e3ba0e3fbcf7e2d0864c",
            "4e4430c95100d613df80fa01276f231931e1b535557cf62fbb3cc50323e50cca",
            "3aca3ce69a0a35aeb144a52c4f1d41c4246b8785f8f398315cc8fb6b24057810",
            "65af59b1ff4450b09ecbf13ca35c840dbf038b26ff8e10e5ea89ca724828ed1e");

    private static final Map<String, Repository> ALIASES =
            Map.of("default", DEFAULT, "fast", FAST, "multilingual", MULTILINGUAL);

    /** Neither part may begin with a dot, because the name becomes a path. */
    private static final Pattern NAME = Pattern.compile("\\w[\\w.-]{0,95}/\\w[\\w.-]{0,95}");

    static Optional<Repository> named(String model) {
        return ALIASES.entrySet().stream()
                .filter(alias ->
                        model.equalsIgnoreCase(alias.getKey()) || model.equalsIgnoreCase(alias.getValue().name))
                .map(Map.Entry::getValue)
                .findFirst()
                .or(() -> Optional.of(new Repository(model, "main", Map.of()))
                        .filter(unused -> NAME.matcher(model).matches()));
    }

    /** The heads that were trained for a model with these files, wherever it is kept. */
    static Optional<String> heads(Map<String, Hash> hashes) {
        return Stream.of("default", "fast")
                .filter(alias -> named(alias).orElseThrow().hashes.equals(hashes))
                .findFirst();
    }

    boolean isPinned() {
        return !hashes.isEmpty();
    }

    private static Repository pinned(String name, String commit, String config, String tokenizer, String weights) {
        return new Repository(
                name,
                commit,
                Map.of(
                        Model.CONFIG, Hash.fromHex(config),
                        Model.TOKENIZER, Hash.fromHex(tokenizer),
                        Model.WEIGHTS, Hash.fromHex(weights)));
    }
}
