package dev.sillok.run;

import dev.sillok.circuit.Budget;
import dev.sillok.circuit.Tracing;
import dev.sillok.ledger.Refusal;
import dev.sillok.record.manuscript.Statement;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Claims and the sources to check them against. One that exists is well-formed, and within the limits.
 *
 * @param sourcePaths where the sources were read from, if from files
 * @param rechecks the id of the run whose claims these were
 * @param manuscript the report that the claims were taken from, if they were
 * @param answers the same for a set of answers
 * @param name by which waivers know them, if not that of the report or the set
 */
public record Submission(
        List<Claim> claims,
        List<Source> sources,
        Budget budget,
        @Nullable SourcePaths sourcePaths,
        @Nullable String rechecks,
        @Nullable Manuscript manuscript,
        @Nullable ReadAnswers answers,
        @Nullable String name) {
    public static final int MAX_CLAIMS = 100_000;
    public static final int MAX_SOURCES = 100_000;

    /** Each distinct cutoff has every source admitted or excluded by name. */
    private static final long MAX_ADMISSIONS = 5_000_000;

    public Submission {
        claims = List.copyOf(claims);
        sources = List.copyOf(sources);
        long cutoffs = claims.stream()
                .filter(claim -> claim.sources() == null || manuscript != null)
                .map(claim -> claim.asOf() == null ? List.of() : Arrays.asList(claim.asOf(), claim.sources()))
                .distinct()
                .count();
        if (claims.size() > MAX_CLAIMS || sources.size() > MAX_SOURCES || cutoffs * sources.size() > MAX_ADMISSIONS) {
            throw new Refusal(
                    "a run takes 100,000 claims, 100,000 sources and 5,000,000 pairs of a cutoff and a source; split this one");
        }
        check(budget);
        if (rechecks != null && !rechecks.matches("[0-9a-f]{12}")) { // It goes into an entry, where no user text may.
            throw new Refusal("the run that is rechecked must be named by its id");
        }
        Set<String> known = distinct("source", sources.stream().map(Source::id));
        distinct("claim", claims.stream().map(Claim::id));
        if (manuscript != null
                && (manuscript.statements().size() != claims.size()
                        || !manuscript.statements().stream()
                                .flatMap(Statement::sources)
                                .allMatch(known::contains))) {
            throw new Refusal("a manuscript must place every claim, and cite only the sources that were given");
        }
        if (answers != null) {
            answers.check(claims, known);
        }
        for (Claim claim : claims) {
            if (claim.text().isBlank()) {
                throw new Refusal("claim " + claim.id() + " has no text");
            }
            for (String source : Objects.requireNonNullElse(claim.sources(), List.<String>of())) {
                if (!known.contains(source)) {
                    throw new Refusal("claim " + claim.id() + " names the source " + source + ", which was not given");
                }
            }
            if (claim.tracing() != null) {
                check(claim.id(), claim.tracing(), claim.sources() == null ? known : Set.copyOf(claim.sources()));
            }
        }
    }

    private static void check(Budget budget) {
        if (IntStream.of(budget.rounds(), budget.documents(), budget.calls(), budget.seconds())
                .anyMatch(limit -> limit < 1)) {
            throw new Refusal("a budget of rounds, documents, calls or seconds must be 1 or more");
        }
    }

    private static void check(String claim, Tracing<String> tracing, Set<String> own) {
        check(tracing.budget());
        tracing.named().filter(source -> !own.contains(source)).findFirst().ifPresent(source -> {
            throw new Refusal("claim " + claim + " is traced through " + source + ", which is not among its sources");
        });
    }

    public Submission(
            List<Claim> claims,
            List<Source> sources,
            Budget budget,
            @Nullable SourcePaths sourcePaths,
            @Nullable String rechecks,
            @Nullable Manuscript manuscript) {
        this(claims, sources, budget, sourcePaths, rechecks, manuscript, null, null);
    }

    /** @param budget what each claim may spend */
    public Submission(List<Claim> claims, List<Source> sources, Budget budget) {
        this(claims, sources, budget, null, null, null);
    }

    /**
     * With the default budget for each claim.
     *
     * @throws Refusal if an id is used twice, a claim is blank or names a source that is not given, or a limit is passed
     */
    public Submission(List<Claim> claims, List<Source> sources) {
        this(claims, sources, Budget.DEFAULT);
    }

    /** Gives a cutoff to every claim that has none of its own. */
    public Submission asOf(Instant cutoff) {
        return withEach(claim -> claim.asOf() == null
                ? new Claim(claim.id(), claim.text(), cutoff, claim.sources(), claim.tracing())
                : claim);
    }

    /** The same claims with other sources. */
    public Submission with(List<Source> others) {
        return new Submission(claims, others, budget, sourcePaths, rechecks, manuscript, answers, name);
    }

    /** Says where the sources were read from, so that a recheck can find them. */
    public Submission from(SourcePaths place) {
        return new Submission(claims, sources, budget, place, rechecks, manuscript, answers, name);
    }

    /** Says which report the claims were taken from, if any. */
    public Submission takenFrom(@Nullable Manuscript report) {
        return new Submission(claims, sources, budget, sourcePaths, rechecks, report, answers, name);
    }

    /** Says that it is a new check of what an earlier run was about. */
    public Submission after(@Nullable String run) {
        return new Submission(claims, sources, budget, sourcePaths, run, manuscript, answers, name);
    }

    /** Names the claims, so that their waivers hold while the sources change. */
    public Submission named(@Nullable String given) {
        return new Submission(claims, sources, budget, sourcePaths, rechecks, manuscript, answers, given);
    }

    /** Has every traced claim take its open tasks to the web, or none. */
    public Submission following(boolean links) {
        return withEach(claim -> claim.tracing() == null
                ? claim
                : new Claim(
                        claim.id(),
                        claim.text(),
                        claim.asOf(),
                        claim.sources(),
                        claim.tracing().following(links)));
    }

    /** Has every traced claim get all its sources at once, the one that it appeared in first. */
    public Submission inOnePass() {
        return withEach(this::inOnePass);
    }

    private Claim inOnePass(Claim claim) {
        Tracing<String> was = claim.tracing();
        if (was == null) {
            return claim;
        }
        Stream<String> own = claim.sources() == null ? sources.stream().map(Source::id) : claim.sources().stream();
        List<String> all =
                Stream.concat(Stream.ofNullable(was.start()), own).distinct().toList();
        var budget = new Budget(
                1, Math.max(1, all.size()), was.budget().calls(), was.budget().seconds());
        return new Claim(
                claim.id(),
                claim.text(),
                claim.asOf(),
                claim.sources(),
                new Tracing<>(was.start(), List.of(all), was.evidence(), was.goal(), budget));
    }

    private Submission withEach(UnaryOperator<Claim> change) {
        return new Submission(
                claims.stream().map(change).toList(),
                sources,
                budget,
                sourcePaths,
                rechecks,
                manuscript,
                answers,
                name);
    }

    /** @throws Refusal if an id is used twice */
    public static Set<String> distinct(String what, Stream<String> ids) {
        var seen = new HashSet<String>();
        ids.forEachOrdered(id -> {
            if (!seen.add(id)) {
                throw new Refusal("the " + what + " id " + id + " is used twice");
            }
        });
        return seen;
    }
}
