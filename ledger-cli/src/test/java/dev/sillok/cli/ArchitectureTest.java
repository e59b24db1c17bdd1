package dev.sillok.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.sillok.ledger.Decider;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.Store;
import dev.sillok.ledger.axon.Aggregates;
import dev.sillok.ledger.files.FileStore;
import dev.sillok.ledger.transparency.SigningKey;
import dev.sillok.record.custody.Keyring;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URL;
import java.nio.file.Files;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Locale;
import java.util.Random;
import java.util.UUID;
import okhttp3.OkHttpClient;
import org.junit.jupiter.api.Test;

/** The arrows that the module boundaries cannot keep by themselves. */
class ArchitectureTest {
    private static final JavaClasses SILLOK = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.sillok");
    private static final String[] CIRCUIT = {
        "dev.sillok.circuit", "dev.sillok.check.cases", "dev.sillok.check.critics", "dev.sillok.text"
    };
    private static final String[] PLUGINS = {
        "dev.sillok.check.judge", "dev.sillok.check.llm", "dev.sillok.check.retrieval"
    };

    @Test
    void packagesFormNoCycle() {
        slices().matching("dev.sillok.(**)").should().beFreeOfCycles().check(SILLOK);
    }

    @Test
    void norDoTheirGroups() {
        slices().matching("dev.sillok.(*)..").should().beFreeOfCycles().check(SILLOK);
    }

    @Test
    void theRecordIsReadAndVerifiedWithNoRuleOfLanguageOrChecking() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "dev.sillok.ledger..",
                        "dev.sillok.record..",
                        "dev.sillok.verify",
                        "dev.sillok.circuit",
                        "dev.sillok.snapshot")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "dev.sillok.text..", "dev.sillok.check..", "dev.sillok.coherence..", "dev.sillok.run..")
                .check(SILLOK);
    }

    @Test
    void aReportRunsNoRuleOfLanguage() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "dev.sillok.report..",
                        "dev.sillok.format..",
                        "dev.sillok.gates",
                        "dev.sillok.diff",
                        "dev.sillok.audit",
                        "dev.sillok.coherence.scan")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.sillok.text..", "dev.sillok.check..", "dev.sillok.coherence.proposals")
                .check(SILLOK);
    }

    @Test
    void judgesRetrieversAndTheLoopNeverHoldTheLedger() {
        noClasses()
                .that()
                .resideInAnyPackage(PLUGINS)
                .or()
                .resideInAnyPackage(CIRCUIT)
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Ledger.class, Store.class, SigningKey.class, Aggregates.class)
                .check(SILLOK);
    }

    @Test
    void theCommandLineReachesTheLedgerOnlyThroughTheFacade() {
        noClasses()
                .that()
                .resideInAPackage("dev.sillok.cli")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Ledger.class, Store.class, FileStore.class, Aggregates.class, Keyring.class)
                .check(SILLOK);
    }

    @Test
    void decidingReadsNoClockChanceFileOrLocale() {
        noClasses()
                .that()
                .resideInAnyPackage(CIRCUIT)
                .or()
                .implement(Decider.class)
                .or()
                .resideInAnyPackage("dev.sillok.report", "dev.sillok.format.wording", "dev.sillok.format.html")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Random.class, SecureRandom.class, UUID.class, Files.class, Clock.class, System.class)
                .orShould()
                .callMethod(Instant.class, "now")
                .orShould()
                .callMethod(Locale.class, "getDefault")
                .orShould()
                .callMethod(ZoneId.class, "systemDefault")
                .check(SILLOK);
    }

    @Test
    void onlyModelsTheWitnessAndTheFetcherCanOpenAConnection() {
        DescribedPredicate<JavaClass> network = JavaClass.Predicates.resideInAnyPackage("java.net.http", "okhttp3..")
                .or(JavaClass.Predicates.belongToAnyOf(Socket.class, ServerSocket.class, URL.class));
        noClasses()
                .that()
                .resideOutsideOfPackages(
                        "dev.sillok.check.judge",
                        "dev.sillok.check.llm",
                        "dev.sillok.ledger.witness",
                        "dev.sillok.input.fetch")
                .should()
                .dependOnClassesThat(network)
                .check(SILLOK);
    }

    @Test
    void theFetcherConnectsOnlyThroughItsGuardedClient() {
        noClasses()
                .that()
                .resideInAPackage("dev.sillok.input.fetch")
                .and()
                .haveNameNotMatching(".*\\.Client(\\$.*)?")
                .should()
                .dependOnClassesThat(JavaClass.Predicates.resideInAPackage("java.net.http")
                        .or(JavaClass.Predicates.belongToAnyOf(OkHttpClient.class, Socket.class, URL.class)))
                .check(SILLOK);
    }

    @Test
    void axonsConfigurerAndUpdateCheckerAreNeverUsed() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.axonframework.config..", "org.axonframework.updates..")
                .check(SILLOK);
    }
}
