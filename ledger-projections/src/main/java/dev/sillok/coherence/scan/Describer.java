package dev.sillok.coherence.scan;

import dev.sillok.findings.FindingRule;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.coherence.Labels;
import dev.sillok.record.coherence.Period;
import dev.sillok.record.coherence.StructuredClaim;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns conflicts into findings, in the user's own names and ids. */
final class Describer {
    private static final int ID_DIGITS = 12;

    private final World world;
    private final OptionalInt on;
    private final Quotes quotes;

    Describer(World world, OptionalInt on, Quotes quotes) {
        this.world = world;
        this.on = on;
        this.quotes = quotes;
    }

    Findings findings(Stream<Group> unordered, @Nullable Delta delta) {
        var findings = new ArrayList<Finding>();
        var exceptions = new ArrayList<Finding>();
        var unlisted = new ArrayList<Findings.Unlisted>();
        unordered.sorted(Group.AS_GIVEN).forEachOrdered(group -> {
            group.listed.stream()
                    .map(this::finding)
                    .forEachOrdered((group.kind == Group.Kind.EXCEPTIONS ? exceptions : findings)::add);
            if (group.unlisted > 0) {
                unlisted.add(new Findings.Unlisted(group, this));
            }
        });
        return new Findings(findings, exceptions, unlisted, MergeStake.ranked(world.merges, findings), delta);
    }

    Finding finding(Conflict conflict) {
        List<Side> sides = conflict.sides();
        StructuredClaim first = sides.get(0).claim();
        FindingRule rule = conflict.clash().rule(first.role());
        List<Finding.Statement> statements = sides.stream().map(this::statement).toList();
        List<List<String>> ids = statements.stream()
                .map(statement ->
                        statement.claims().stream().map(Finding.Citation::id).toList())
                .toList();
        boolean certain = sides.stream().mapToInt(side -> side.sureStart).max().orElseThrow()
                < sides.stream().mapToInt(side -> side.end).min().orElseThrow();
        return quotes.worded(new Finding(
                id(conflict),
                rule,
                first.subject(),
                first.relation(),
                ids,
                conflict.holds() ? List.of() : named(conflict.requires()),
                conflict.requires().hasMore(),
                named(conflict.dissolvedBy()),
                conflict.dissolvedBy().hasMore(),
                restsOn(conflict),
                isContested(conflict),
                certain ? Finding.Timing.CERTAIN : Finding.Timing.UNCERTAIN,
                severity(conflict),
                Details.of(conflict, rule, certain, on),
                statements,
                null));
    }

    /** A sum of the hashes of what is said, so that the rows' order, ids and repeats do not count. */
    private static String id(Conflict conflict) {
        long sum = conflict.items()
                .map(Item::claim)
                .map(claim -> String.join(
                        "\n",
                        Labels.key(claim.subject()),
                        Labels.key(claim.relation()),
                        Labels.key(claim.object()),
                        claim.polarity() + " " + claim.role() + " " + claim.period() + " "
                                + claim.scope().qualifiers()))
                .distinct()
                .mapToLong(said -> Hash.of(said).prefix())
                .sum();
        return "f" + Hash.of(conflict.clash() + " " + sum).toString().substring(0, ID_DIGITS);
    }

    private Finding.Statement statement(Side side) {
        StructuredClaim first = side.claim();
        return new Finding.Statement(
                first.subject(),
                first.relation(),
                first.object(),
                first.polarity(),
                // "Undated" would seem to speak of the source.
                first.period().equals(Period.UNDATED)
                        ? "no period"
                        : first.period().toString(),
                first.scope().qualifiers(),
                side.items.stream()
                        .map(item -> Finding.Citation.of(item.claim(), quotes))
                        .toList());
    }

    private List<List<String>> named(MergeSets sets) {
        return sets.sets().stream()
                .limit(MergeSets.SHOWN)
                .map(set -> set.stream().map(this::name).toList())
                .toList();
    }

    private String name(int merge) {
        return world.merges.get(merge).id();
    }

    private List<String> restsOn(Conflict conflict) {
        if (world.merges.isEmpty()) {
            return List.of();
        }
        Stream<Integer> because = conflict.clash() == Clash.POLARITY
                ? joined(world.entities, conflict.items().mapToInt(Item::object))
                : madeFunctional(conflict);
        return Stream.of(
                        joined(world.entities, conflict.items().mapToInt(Item::subject)),
                        joined(world.relations, conflict.items().mapToInt(Item::relation)),
                        because)
                .flatMap(Function.identity())
                .distinct()
                .sorted()
                .map(this::name)
                .toList();
    }

    private Stream<Integer> madeFunctional(Conflict conflict) {
        if (conflict.items().anyMatch(item -> world.index.functional.get(item.relation()))) {
            return Stream.empty();
        }
        int relation = conflict.sides().get(0).first.relation();
        return world.relations.kin(relation).stream()
                .filter(label -> world.index.functional.get(label)
                        && world.relations.same(label) == world.relations.same(relation))
                .limit(1)
                .flatMap(label -> world.relations.confirmedBetween(relation, label));
    }

    private static Stream<Integer> joined(Identity identity, IntStream names) {
        int[] distinct = names.distinct().toArray();
        return IntStream.of(distinct).boxed().flatMap(name -> identity.confirmedBetween(distinct[0], name));
    }

    /** Under the smallest set of merges that makes it hold. */
    private boolean isContested(Conflict conflict) {
        IntStream joined = conflict.requires().sets().get(0).stream().flatMapToInt(world.relations::ends);
        return conflict.clash() == Clash.UNIQUENESS
                && IntStream.concat(conflict.items().mapToInt(Item::relation), joined)
                        .anyMatch(world::isPartlyMulti);
    }

    private Finding.Severity severity(Conflict conflict) {
        List<Period> periods = conflict.sides().stream()
                .filter(side -> world.isValue(side.first.object()))
                .map(side -> side.claim().period())
                .toList();
        boolean samePeriod = new HashSet<>(periods).size() < periods.size();
        return conflict.clash() == Clash.UNIQUENESS && samePeriod && !conflict.isException()
                ? Finding.Severity.HIGH
                : Finding.Severity.NORMAL;
    }
}
