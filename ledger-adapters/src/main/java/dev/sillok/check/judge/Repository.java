package dev.sillok.check.judge;

import dev.sillok.ledger.transparency.Hash;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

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

    /** Neither part may begin with a dot, because the name becomes a path. */
    private static final Pattern NAME = Pattern.compile("\\w[\\w.-]{0,95}/\\w[\\w.-]{0,95}");

    static Optional<Repository> named(String model) {
        if (model.equalsIgnoreCase("default") || model.equalsIgnoreCase(DEFAULT.name)) {
            return Optional.of(DEFAULT);
        }
        if (model.equalsIgnoreCase("fast") || model.equalsIgnoreCase(FAST.name)) {
            return Optional.of(FAST);
        }
        return NAME.matcher(model).matches() ? Optional.of(new Repository(model, "main", Map.of())) : Optional.empty();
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
