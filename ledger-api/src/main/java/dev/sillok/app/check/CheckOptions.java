package dev.sillok.app.check;

import dev.sillok.check.cases.ClaimParts;
import dev.sillok.check.retrieval.LuceneRetriever;
import dev.sillok.check.runner.Plugins;
import dev.sillok.circuit.Caps;
import dev.sillok.circuit.ClaimSplitter;
import dev.sillok.circuit.Decomposer;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Provider;
import dev.sillok.circuit.Retriever;
import dev.sillok.gates.thresholds.CheckGates;
import dev.sillok.input.fetch.Fetching;
import dev.sillok.input.fetch.Visit;
import dev.sillok.run.Progress;
import dev.sillok.run.Web;
import dev.sillok.text.sentences.Sentences;
import java.time.InstantSource;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The settings that a check uses.
 *
 * @param decomposer null for the default, as for the retriever and the provider
 * @param follow whether links in the sources are fetched too
 * @param proxied whether the environment names a proxy, which is never used
 * @param fresh whether the judge is asked even where an earlier run has its answer
 * @param workers whether workers judge the claims, and not this process
 */
public record CheckOptions(
        @Nullable Decomposer decomposer,
        ClaimSplitter splitter,
        @Nullable Retriever retriever,
        @Nullable Provider provider,
        @Nullable CheckGates gates,
        Caps caps,
        Fetching fetching,
        boolean follow,
        boolean proxied,
        boolean fresh,
        boolean workers,
        InstantSource clock,
        Progress progress,
        Consumer<String> notices) {
    public Decomposer decomposerOrDefault() {
        return Objects.requireNonNullElseGet(decomposer, Sentences::new);
    }

    public Plugins plugins(Judge chosen, Web web, Caps limits) {
        return new Plugins(
                decomposerOrDefault(),
                new ClaimParts(splitter),
                Objects.requireNonNullElseGet(retriever, LuceneRetriever::new),
                chosen,
                provider,
                web,
                limits);
    }

    public Visit visit() {
        return new Visit(fetching, clock, notices);
    }
}
