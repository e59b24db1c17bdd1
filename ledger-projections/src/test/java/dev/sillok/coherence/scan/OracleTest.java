package dev.sillok.coherence.scan;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.record.coherence.Merge;
import dev.sillok.record.coherence.Period;
import dev.sillok.record.coherence.Relation;
import dev.sillok.record.coherence.Scope;
import dev.sillok.record.coherence.StructuredClaim;
import dev.sillok.text.Values;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

/** Random corpora over so few names that most claims meet, with merges that form chains and cycles. */
class OracleTest {
    private static final List<String> DATES =
            List.of("", "", "2019", "2020", "2020-01", "2020-03", "2020-03-15", "2020-12-31", "2021", "2022");
    private static final List<String> SCOPES = List.of("", "", "", "", "", "a=1", "a=2", "a=1;b=1", "b=1");

    private record Sample(List<StructuredClaim> claims, Set<String> functional, List<Merge> merges, LocalDate on) {
        Scan scan(List<Merge> under) {
            List<Relation> declared = functional.stream()
                    .sorted()
                    .map(label -> new Relation(label, Relation.Cardinality.FUNCTIONAL))
                    .toList();
            return Scan.of(new Index(claims, declared, Values::of), under, on);
        }

        Map<Set<String>, Oracle.Verdict> expected(List<Merge> under) {
            return new Oracle(functional, under, on).pairs(claims);
        }
    }

    @Property(tries = 1500, seed = "1")
    void everyPairIsReportedOnceWithItsSmallestSetsOfMerges(@ForAll Random random) {
        Sample sample = sample(random);
        Map<Set<String>, Oracle.Verdict> expected = sample.expected(sample.merges());

        Findings found = sample.scan(sample.merges()).findings(Quotes.NONE);

        assertAgrees(found, expected);
        Statistics.label("a chain of three")
                .collect(expected.values().stream()
                        .flatMap(pair -> pair.requires().stream())
                        .anyMatch(set -> set.size() > 2))
                .coverage(chains -> chains.check(true).count(samples -> samples >= 50));
        Statistics.label("a crowd")
                .collect(found.findings().stream()
                        .anyMatch(finding -> finding.sides().size() > 2))
                .coverage(crowds -> crowds.check(true).percentage(share -> share > 2));
    }

    @Property(tries = 150, seed = "2")
    void whereMergesAreDenseTheTenSmallestSetsAreGiven(@ForAll Random random) {
        var claims = new ArrayList<StructuredClaim>();
        var merges = new ArrayList<Merge>();
        boolean relations = random.nextBoolean();
        for (int i = 0; i < 10; i++) {
            String prefix = relations ? "r" : "e";
            merges.add(new Merge(
                    "m" + i,
                    relations ? Merge.Kind.RELATION : Merge.Kind.ENTITY,
                    prefix + random.nextInt(5),
                    prefix + random.nextInt(5),
                    Merge.Status.PROPOSED));
        }
        for (int i = 0; i < 5; i++) {
            claims.add(claim(
                    "c" + i,
                    relations ? "e0" : "e" + random.nextInt(5),
                    relations ? "r" + random.nextInt(5) : "r0",
                    "e" + random.nextInt(7),
                    Period.UNDATED,
                    random,
                    false));
        }
        var sample = new Sample(claims, Set.of("r0"), merges, null);

        Findings found = sample.scan(merges).findings(Quotes.NONE);

        assertAgrees(found, sample.expected(merges));
        Statistics.collect(found.findings().stream().anyMatch(Finding::moreRequires));
        Statistics.coverage(more -> more.check(true).percentage(share -> share > 10));
    }

    @Property(tries = 1000, seed = "3")
    void anAlternateIsTheScanThatItsDecisionsWouldGive(@ForAll Random random) {
        Sample sample = sample(random);
        List<Merge> before = sample.merges()
                .subList(
                        0,
                        sample.merges().size()
                                - random.nextInt(Math.min(2, sample.merges().size()) + 1) / 2);
        List<Merge> after = sample.merges().stream()
                .map(merge -> random.nextInt(4) == 0 ? merge.with(pick(List.of(Merge.Status.values()), random)) : merge)
                .toList();

        Findings alternate = sample.scan(before).under(after).findings(Quotes.NONE);

        Findings fresh = sample.scan(after).findings(Quotes.NONE);
        assertThat(alternate.findings()).isEqualTo(fresh.findings());
        assertThat(alternate.exceptions()).isEqualTo(fresh.exceptions());
        assertThat(alternate.merges()).isEqualTo(fresh.merges());
        Set<Set<String>> was = holding(sample.expected(before));
        Set<Set<String>> is = holding(sample.expected(after));
        assertCovers(alternate.delta().added(), is, was);
        assertCovers(alternate.delta().removed(), was, is);
    }

    @Property(tries = 12, seed = "4")
    void whatIsPastTheLimitIsCountedExactlyAndCanBeStreamed(@ForAll Random random) {
        Sample small = sample(random);
        List<StructuredClaim> claims = IntStream.range(0, 400)
                .mapToObj(i -> claim(
                        "c" + i, "e" + random.nextInt(2), "r0", "e" + random.nextInt(30), period(random), random, true))
                .toList();
        List<Merge> merges = small.merges().stream().limit(3).toList();
        var sample = new Sample(claims, Set.of("r0"), merges, null);

        Findings found = sample.scan(merges).findings(Quotes.NONE);

        assertThat(found.unlisted()).isNotEmpty();
        assertThat(found.moreFindings().count() + found.moreExceptions().count())
                .isEqualTo(found.unlisted().stream()
                        .mapToLong(group -> group.count)
                        .sum());
        assertAgrees(found, sample.expected(merges));
    }

    private static void assertAgrees(Findings found, Map<Set<String>, Oracle.Verdict> expected) {
        var seen = new HashSet<Set<String>>();
        BiConsumer<Finding, Boolean> check =
                (finding, exception) -> pairs(finding).forEach(pair -> {
                    assertThat(seen.add(pair)).as("%s is reported once", pair).isTrue();
                    Oracle.Verdict verdict = expected.get(pair);
                    assertThat(verdict).as("%s conflicts", pair).isNotNull();
                    assertThat(List.of(finding.rule(), exception, finding.timing() == Finding.Timing.CERTAIN))
                            .isEqualTo(List.of(verdict.rule(), verdict.exception(), verdict.certain()));
                    assertSmallest(finding.requires(), finding.moreRequires(), verdict.requires());
                    assertSmallest(finding.dissolvedBy(), finding.moreDissolvedBy(), verdict.dissolvedBy());
                });
        Stream.concat(found.findings().stream(), found.moreFindings()).forEach(finding -> check.accept(finding, false));
        Stream.concat(found.exceptions().stream(), found.moreExceptions())
                .forEach(finding -> check.accept(finding, true));
        assertThat(seen).isEqualTo(expected.keySet());
    }

    private static void assertSmallest(List<List<String>> given, boolean more, Set<Set<String>> all) {
        assertThat(all.containsAll(given.stream().map(Set::copyOf).toList()))
                .as("%s among %s", given, all)
                .isTrue();
        assertThat(given.stream().distinct().map(List::size).toList())
                .isEqualTo(all.stream().map(Set::size).sorted().limit(10).toList());
        assertThat(more).isEqualTo(all.size() > 10);
    }

    /** Every pair that holds only here is in one of the findings, and each finding has such a pair. */
    private static void assertCovers(List<Finding> findings, Set<Set<String>> here, Set<Set<String>> there) {
        assertThat(findings.stream()
                        .flatMap(OracleTest::pairs)
                        .filter(pair -> !there.contains(pair))
                        .collect(toSet()))
                .isEqualTo(here.stream().filter(pair -> !there.contains(pair)).collect(toSet()));
        assertThat(findings).allMatch(finding -> pairs(finding).anyMatch(pair -> !there.contains(pair)));
    }

    private static Set<Set<String>> holding(Map<Set<String>, Oracle.Verdict> pairs) {
        return pairs.keySet().stream()
                .filter(pair -> !pairs.get(pair).exception()
                        && pairs.get(pair).requires().isEmpty())
                .collect(toSet());
    }

    static Stream<Set<String>> pairs(Finding finding) {
        List<List<String>> sides = finding.sides();
        return IntStream.range(0, sides.size())
                .boxed()
                .flatMap(i -> sides.subList(0, i).stream()
                        .flatMap(List::stream)
                        .flatMap(one -> sides.get(i).stream().map(other -> Set.of(one, other))));
    }

    private static Sample sample(Random random) {
        int subjects = 1 + random.nextInt(4);
        int relations = 1 + random.nextInt(4);
        boolean varied = random.nextBoolean();
        List<StructuredClaim> claims = IntStream.range(0, 2 + random.nextInt(16))
                .mapToObj(i -> {
                    String object = random.nextInt(4) == 0 ? pick(Oracle.VALUES, random) : "e" + random.nextInt(7);
                    return claim(
                            "c" + i,
                            "e" + random.nextInt(subjects),
                            "r" + random.nextInt(relations),
                            object,
                            period(random),
                            random,
                            varied);
                })
                .toList();
        List<Merge> merges = IntStream.range(0, random.nextInt(9))
                .mapToObj(i -> {
                    Merge.Status status = random.nextInt(3) > 0
                            ? Merge.Status.PROPOSED
                            : pick(List.of(Merge.Status.values()), random);
                    return random.nextInt(5) < 2
                            ? new Merge(
                                    "m" + i,
                                    Merge.Kind.RELATION,
                                    "r" + random.nextInt(5),
                                    "r" + random.nextInt(5),
                                    status)
                            : new Merge(
                                    "m" + i,
                                    Merge.Kind.ENTITY,
                                    "e" + random.nextInt(6),
                                    "e" + random.nextInt(6),
                                    status);
                })
                .toList();
        Set<String> functional = IntStream.range(0, 5)
                .filter(i -> random.nextBoolean())
                .mapToObj(i -> "r" + i)
                .collect(toSet());
        return new Sample(
                claims,
                functional,
                merges,
                random.nextInt(4) == 0
                        ? LocalDate.parse(pick(List.of("2020-03-15", "2020-12-31", "2021-01-01"), random))
                        : null);
    }

    private static StructuredClaim claim(
            String id, String subject, String relation, String object, Period period, Random random, boolean varied) {
        return new StructuredClaim(
                id,
                subject,
                relation,
                object,
                period,
                random.nextInt(4) == 0 ? StructuredClaim.Polarity.DENY : StructuredClaim.Polarity.AFFIRM,
                varied && random.nextInt(6) == 0
                        ? pick(List.of(StructuredClaim.Modality.values()), random)
                        : StructuredClaim.Modality.STATED,
                varied && random.nextInt(4) == 0 ? StructuredClaim.Voice.ADDRESSEE : StructuredClaim.Voice.UTTERER,
                Scope.parse(varied ? pick(SCOPES, random) : ""),
                "",
                null);
    }

    private static Period period(Random random) {
        String one = pick(DATES, random);
        String other = pick(DATES, random);
        return other.isEmpty() || one.compareTo(other) <= 0 ? Period.of(one, other) : Period.of(other, one);
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
