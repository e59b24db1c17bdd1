package dev.sillok;

import static java.util.Objects.requireNonNullElse;

import dev.sillok.app.check.CheckOptions;
import dev.sillok.app.judge.Calling;
import dev.sillok.app.judge.JudgeName;
import dev.sillok.app.judge.Judges;
import dev.sillok.app.ledger.PinnedLedger;
import dev.sillok.app.runs.RunReader;
import dev.sillok.app.runs.WaiverCarrier;
import dev.sillok.check.cases.ClaimParts;
import dev.sillok.circuit.Caps;
import dev.sillok.circuit.ClaimSplitter;
import dev.sillok.circuit.Decomposer;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Provider;
import dev.sillok.circuit.Retriever;
import dev.sillok.gates.thresholds.CheckGates;
import dev.sillok.input.WaiverFile;
import dev.sillok.input.fetch.Fetching;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.UserFolders;
import dev.sillok.ledger.postgres.DatabaseAddress;
import dev.sillok.ledger.postgres.Postgres;
import dev.sillok.ledger.site.FolderSite;
import dev.sillok.ledger.site.Site;
import dev.sillok.record.actors.Actor;
import dev.sillok.record.custody.Keyring;
import dev.sillok.record.custody.Pins;
import dev.sillok.run.Progress;
import dev.sillok.run.waiver.Reviewers;
import dev.sillok.run.waiver.SignedWaiver;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Where a ledger and its keys are, who is acting, and which parts do the work. Each setter returns these same settings,
 * which must not be changed once they have been opened.
 *
 * <pre>{@code
 * Sillok sillok = new Settings().ledger(folder).judge(myJudge).retriever(myRetriever).open();
 * }</pre>
 */
public final class Settings implements Cloneable {
    private Path ledger = Path.of(".sillok");

    /** Null for a ledger in a folder. */
    private @Nullable DatabaseAddress database;

    Path home;
    private @Nullable String secrets;

    @Nullable
    String actor;

    private @Nullable String model;
    private @Nullable Judge judge;
    private @Nullable JudgeName judgeName;

    Calling calling = new Calling();
    private final Map<String, String> environment;
    private @Nullable Retriever retriever;
    private @Nullable Decomposer decomposer;
    private ClaimSplitter splitter = ClaimParts.CLAUSES;
    private @Nullable Provider provider;
    private @Nullable CheckGates gates;
    private List<SignedWaiver> waivers = List.of();

    private final Fetching fetching = new Fetching();
    private boolean follow;
    boolean workers;
    private Duration patience = Postgres.PATIENCE;
    Caps caps = Caps.NONE;
    InstantSource clock = InstantSource.system();
    Progress progress = Progress.NONE;
    Consumer<String> notices = notice -> {};

    /** The defaults, as {@code SILLOK_LEDGER}, {@code SILLOK_HOME} and {@code SILLOK_KEY} change them. */
    public Settings(Map<String, String> environment) {
        this.environment = Map.copyOf(environment);
        given(environment, "SILLOK_LEDGER").ifPresent(this::ledger);
        home = given(environment, "SILLOK_HOME").map(Path::of).orElseGet(UserFolders::config);
        secrets = environment.get("SILLOK_KEY");
    }

    /** The same with this process's environment. */
    public Settings() {
        this(System.getenv());
    }

    /**
     * A ledger as a user names it: a folder, or {@code jdbc:postgresql://HOST/DATABASE}, with {@code PGPASSWORD} if it
     * is set.
     */
    public Settings ledger(String name) {
        if (name.isBlank()) {
            throw new Refusal("a ledger is named by its folder, or by the URL of its database");
        }
        if (!DatabaseAddress.isMeant(name)) {
            return ledger(Path.of(name));
        }
        database = new DatabaseAddress(name, environment.get("PGPASSWORD"));
        return this;
    }

    /** A ledger's folder, which the first check creates, or a bundle to read. By default, {@code .sillok}. */
    public Settings ledger(Path folder) {
        ledger = folder;
        database = null;
        return this;
    }

    /** Where private keys and pinned checkpoints are kept. By default, in the user's configuration folder. */
    public Settings home(Path folder) {
        home = folder;
        return this;
    }

    /** Who reads and signs. By default, the first actor on the roster whose private key is at hand. */
    public Settings actor(String name) {
        actor = Actor.checkName(name);
        return this;
    }

    /** A language model's name, or the local judge's: {@code default}, {@code fast}, a folder, or {@code OWNER/NAME}. */
    public Settings model(String name) {
        model = name;
        return this;
    }

    /** One of Sillok's own judges. A language model's key comes from the environment that these settings were given. */
    public Settings judge(JudgeName name) {
        judgeName = name;
        return this;
    }

    /** A language model's server, recording and limits. */
    public Settings calling(Calling how) {
        calling = how;
        return this;
    }

    /**
     * A judge in place of Sillok's own, such as {@link Judge#of}. No model is then loaded or downloaded, whatever else
     * is set. It stays the caller's to close.
     */
    public Settings judge(Judge own) {
        judge = own;
        return this;
    }

    /** A retriever in place of the one that uses Lucene, such as {@link Retriever#scoring}. */
    public Settings retriever(Retriever own) {
        retriever = own;
        return this;
    }

    /** What cuts a source into the pieces that can be quoted, in place of its sentences, headings and rows. */
    public Settings decomposer(Decomposer own) {
        decomposer = own;
        return this;
    }

    /** What splits a claim into parts that are checked alone, such as {@link ClaimSplitter#of}, in place of its clauses. */
    public Settings splitter(ClaimSplitter own) {
        splitter = own;
        return this;
    }

    /**
     * What brings a traced claim its sources, in place of its case file's own order. A source's number is its index in
     * the submission.
     */
    public Settings provider(Provider own) {
        provider = own;
        return this;
    }

    /** Changes how pages are fetched, as {@code fetching(Fetching::offline)} does. */
    public Settings fetching(Consumer<Fetching> change) {
        change.accept(fetching);
        return this;
    }

    /** Whether the links in supplied sources are fetched too. Otherwise they stay open gaps. */
    public Settings follow(boolean links) {
        follow = links;
        return this;
    }

    /** Whether checks are judged by workers, and not in this process, which then only names the judge. */
    public Settings workers(boolean elsewhere) {
        workers = elsewhere;
        return this;
    }

    /** How long to wait for a database that has answered before, and is now away. */
    public Settings patience(Duration longest) {
        patience = longest;
        return this;
    }

    /** What a whole run may spend on a language model. By default there is no cap. */
    public Settings caps(Caps limits) {
        caps = limits;
        return this;
    }

    /** Thresholds to put on record before each check. {@link Sillok#hold} says what they make of it. */
    public Settings gates(CheckGates thresholds) {
        gates = thresholds;
        return this;
    }

    /** Has each run take in those of a file's waivers that fit it, and that a reviewer in {@code SILLOK_REVIEWERS} signed. */
    public Settings waivers(Path file) {
        waivers = WaiverFile.read(file);
        return this;
    }

    /** What dates the entries, and times each claim's budget. */
    public Settings clock(InstantSource source) {
        clock = source;
        return this;
    }

    /** Hears how far long work has come, on any thread. */
    public Settings progress(Progress listener) {
        progress = listener;
        return this;
    }

    /** Hears what a user should know that is neither a result nor an error. */
    public Settings notices(Consumer<String> listener) {
        notices = listener;
        return this;
    }

    /** Touches no file: the ledger is opened when it is first needed, and the model when a claim is. */
    public Sillok open() {
        return new Sillok(this, null);
    }

    /** The folders that hold this user's secrets and pins. */
    public List<Path> custody() {
        return List.of(home.resolve("keys"), home.resolve("pins"), home.resolve("tokens"));
    }

    /** The same settings for another actor, whose runs draw no progress. */
    Settings as(String name, Consumer<String> listener) {
        try {
            return ((Settings) clone()).actor(name).notices(listener).progress(Progress.NONE);
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    private static Optional<String> given(Map<String, String> environment, String name) {
        return Optional.ofNullable(environment.get(name)).filter(value -> !value.isBlank());
    }

    Keyring keys() {
        // CI gives a secret that is missing as an empty one, and a key that was made in its place would be left in the
        // job's files.
        if (secrets != null && secrets.replace(",", "").isBlank()) {
            throw new Refusal("SILLOK_KEY is set, but empty. Give it a secret, or unset it to keep keys in " + home);
        }
        return new Keyring(home, requireNonNullElse(secrets, ""));
    }

    PinnedLedger pinnedLedger(Keyring keys) {
        Site site = database == null ? new FolderSite(ledger) : new Postgres(database, home.resolve("views"), patience);
        return new PinnedLedger(site, database == null ? ledger : null, keys, new Pins(home), clock, notices);
    }

    WaiverCarrier waiverCarrier(PinnedLedger pinned, RunReader reader) {
        if (workers && !waivers.isEmpty()) {
            throw new Refusal("give --waivers or --workers, not both: a worker closes the run, and has no such file");
        }
        String list = waivers.isEmpty() ? "" : environment.getOrDefault(Reviewers.VARIABLE, "");
        return new WaiverCarrier(pinned, reader, waivers, Reviewers.parse(list), clock, notices);
    }

    Judges.Options judgeOptions() {
        return new Judges.Options(judge, judgeName, model, calling, environment, workers, progress, notices);
    }

    CheckOptions checkOptions() {
        boolean proxied = given(environment, "HTTPS_PROXY")
                .or(() -> given(environment, "https_proxy"))
                .isPresent();
        return new CheckOptions(
                decomposer,
                splitter,
                retriever,
                provider,
                gates,
                caps,
                fetching,
                follow,
                proxied,
                calling.isFresh(),
                workers,
                clock,
                progress,
                notices);
    }
}
