package dev.sillok.bench.interfaces;

import dev.sillok.Settings;
import dev.sillok.Sillok;
import dev.sillok.app.judge.Calling;
import dev.sillok.audit.LogFilter;
import dev.sillok.audit.Narrator;
import dev.sillok.circuit.Budget;
import dev.sillok.circuit.Provider.Action;
import dev.sillok.coherence.ProseSubmission;
import dev.sillok.evaluation.score.Bootstrap;
import dev.sillok.format.Format;
import dev.sillok.format.wording.ClaimsText;
import dev.sillok.gates.Policy;
import dev.sillok.input.CaseFiles;
import dev.sillok.input.CorpusFiles;
import dev.sillok.input.Inputs;
import dev.sillok.input.answers.AnswerColumns;
import dev.sillok.input.answers.AnswerFile;
import dev.sillok.input.evaluation.GoldFile;
import dev.sillok.input.evaluation.PoolFile;
import dev.sillok.input.fetch.Fetching;
import dev.sillok.record.AnswerGate;
import dev.sillok.record.WinRule;
import dev.sillok.record.coherence.Merge;
import dev.sillok.replay.Replay;
import dev.sillok.report.View;
import dev.sillok.report.views.RunSummary;
import dev.sillok.run.Source;
import dev.sillok.run.Submission;
import dev.sillok.verify.Trust;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** One open {@link Sillok}. Like the other ways, it reads the files and renders what it gets. */
final class LibraryDoor implements Door {
    private static final String LATEST = "latest";
    private static final InputStream NONE = InputStream.nullInputStream();

    private final Path folder;
    private final String readerUrl;
    private final Sillok sillok;

    LibraryDoor(Path folder, String readerUrl) {
        this.folder = folder;
        this.readerUrl = readerUrl;
        this.sillok = settings().model(MODEL).open();
    }

    private Settings settings() {
        return new Settings()
                .ledger(folder.resolve("ledger"))
                .home(folder.resolve("home"))
                .fetching(Fetching::offline);
    }

    @Override
    public Optional<Action> action(Feature feature, Workload work) {
        Path bundle = folder.resolve("bundle" + work.claims());
        return Optional.of(
                switch (feature) {
                    case CHECK, CHECK_AGAIN -> () -> check(report(work));
                    case REPORT -> () -> Format.JSON.render(sillok.report(LATEST));
                    case HTML -> () -> Format.HTML.render(sillok.report(LATEST));
                    case GATE -> () -> sillok.hold(sillok.report(LATEST), Policy.failingOn("any"));
                    case WHY -> () -> sillok.audit().why(LATEST, "c2");
                    case LOG ->
                        () -> {
                            Narrator narrator = sillok.audit().narrator();
                            sillok.audit().log(LogFilter.ALL.withRun(LATEST)).forEach(line -> line.text(narrator));
                        };
                    case RUNS -> sillok::runs;
                    case DIFF -> diff();
                    case RECHECK -> () -> sillok.recheck(LATEST, List.of(work.file("sources")), NONE);
                    case SCORE ->
                        () -> sillok.evaluation()
                                .score(GoldFile.read(work.file("gold.jsonl"), NONE), LATEST, Bootstrap.USUAL);
                    case RESPOND -> () -> sillok.respond(LATEST, null, "Noted.");
                    case WAIVE -> () -> sillok.waive(LATEST, List.of("c2"), "Known.", null);
                    case REPLAY -> () -> require(sillok.replay(LATEST).outcome() == Replay.Outcome.IDENTICAL);
                    case EXECUTE -> () -> require(sillok.execute(LATEST).outcome() == Replay.Outcome.IDENTICAL);
                    case CHECKPOINT -> () -> sillok.audit().checkpoint();
                    case PROVE -> () -> sillok.audit().prove(20, sillok.audit().checkpoint());
                    case VERIFY ->
                        () -> require(sillok.audit().verify(Trust.NONE).ok());
                    case EXPORT -> () -> sillok.audit().export(bundle, null);
                    case IMPORT -> () -> importBundle(bundle);
                    case REDACT -> () -> sillok.keeper().redactClaim(LATEST, "c4", "Asked.");
                    case CLAIMS -> () -> ClaimsText.render(sillok.claims(inputs(work)));
                    case ANSWERS -> () -> answers(work);
                    case PROSE -> () -> prose(work);
                    case TRACE -> () -> check(CaseFiles.read(work.file("trace.json"), NONE));
                    case RISK ->
                        () -> check(CaseFiles.read(work.file("risk.json"), NONE).inOnePass());
                    case HEAD_TO_HEAD -> () -> headToHead(work);
                    case EXTRACT -> () -> extract(work);
                    case COHERENCE -> () -> coherence(work);
                    case MERGE_LIST -> () -> sillok.coherence().merges(LATEST);
                    case ALTERNATE ->
                        () -> Format.TEXT.render(sillok.project(LATEST, new View(null, Set.of("m1"), Set.of(), null)));
                    case MERGE_CONFIRM ->
                        () -> sillok.coherence().decide(LATEST, List.of("m1"), Merge.Status.CONFIRMED, null);
                    case MERGE_PROPOSE -> () -> sillok.coherence().propose(LATEST);
                    case LINEAGE ->
                        () -> sillok.lineage(Inputs.forLineage(List.of(work.file("archive.jsonl")), NONE), null);
                    case READ ->
                        () -> require(sillok.read(work.file("page.html")).state() == null);
                    case COMPARE ->
                        () -> sillok.evaluation()
                                .compare(
                                        work.file("gold.json"),
                                        work.file("baseline.json"),
                                        work.file("candidate.json"),
                                        NONE,
                                        Bootstrap.USUAL);
                });
    }

    private static Inputs inputs(Workload work) {
        return Inputs.read(List.of(work.file("sources")), work.file("report.md"), NONE, notice -> {});
    }

    private void answers(Workload work) {
        var rows = AnswerFile.read(work.file("answers.jsonl"), AnswerColumns.USUAL, NONE, notice -> {});
        check(sillok.answers().submission(rows, AnswerGate.DEFAULT, Budget.DEFAULT));
    }

    private void prose(Workload work) {
        var notes = CorpusFiles.prose(List.of(work.file("notes")), null, ProseSubmission.MAX_PAIRS, NONE, notice -> {});
        require(sillok.coherence().scan(notes).shortfall().isEmpty());
    }

    private static Submission report(Workload work) {
        Inputs given = inputs(work);
        return new Submission(given.claims(), given.sources()).takenFrom(given.manuscript());
    }

    private void check(Submission submission) {
        require(sillok.check(submission).shortfall().isEmpty());
    }

    private Action diff() {
        List<RunSummary> runs = sillok.runs();
        return () -> sillok.diff(runs.get(runs.size() - 2).run(), LATEST);
    }

    private void importBundle(Path bundle) {
        try (Sillok copy = settings().ledger(Path.of(bundle + "-imported")).open()) {
            copy.keeper().importBundle(bundle);
        }
    }

    private void headToHead(Workload work) {
        PoolFile pool = PoolFile.read(work.file("pool.json"), NONE);
        sillok.headToHead().register(pool, pool.gold(work.file("pool-gold.json"), NONE), WinRule.USUAL);
        require(sillok.headToHead().run(pool, null).failures() == 0);
        sillok.headToHead().score(PoolFile.bytes(work.file("pool-gold.json"), NONE), null);
    }

    private void extract(Workload work) {
        try (Sillok reading = settings()
                .model("reader")
                .calling(new Calling().baseUrl(readerUrl))
                .open()) {
            List<Source> sources = CorpusFiles.toExtract(List.of(work.file("sources")), null, NONE, notice -> {})
                    .sources();
            require(!reading.coherence()
                    .extract(sources, List.of(), null)
                    .corpus()
                    .claims()
                    .isEmpty());
        }
    }

    private void coherence(Workload work) {
        var files = new CorpusFiles(
                work.file("corpus.csv"), work.file("relations.csv"), work.file("merges.csv"), List.of(), null);
        require(sillok.coherence()
                .scan(files.read(NONE, notice -> {}))
                .shortfall()
                .isEmpty());
    }

    private static void require(boolean done) {
        if (!done) {
            throw new IllegalStateException("the feature did not do its job");
        }
    }

    @Override
    public void close() {
        sillok.close();
    }
}
