package dev.sillok.ledger.postgres;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.sillok.ledger.files.Io;
import dev.sillok.ledger.files.PrivateFiles;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A throw-away PostgreSQL server on loopback, one for each JVM. Without PostgreSQL its tests are skipped, or with {@code
 * -Dsillok.postgres=required} they fail.
 */
public final class ScratchServer {
    /** Fictional, and every role's. */
    public static final String PASSWORD = "sesame-0f9e8d7c";

    private static ScratchServer shared;

    private final Path programs;
    private final Path folder = Files.createTempDirectory("sillok-postgres");
    private final boolean root = System.getProperty("user.name").equals("root");
    private final int port;
    private int databases;

    private ScratchServer(Path programs) throws IOException {
        this.programs = programs;
        port = freePort();
        Path password = Files.writeString(folder.resolve("password"), PASSWORD);
        if (root) { // The server refuses to run as root.
            var nobody = folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("nobody");
            Files.setOwner(folder, nobody);
            Files.setOwner(password, nobody);
        }
        run(
                "initdb",
                "-D",
                "data",
                "-U",
                "postgres",
                "-A",
                "scram-sha-256",
                "--pwfile",
                "password",
                "--no-sync",
                "--no-locale");
        // No test cuts the power, and a crash of the server alone loses nothing that was not synced.
        Files.writeString(
                folder.resolve("data/postgresql.auto.conf"),
                "listen_addresses = '127.0.0.1'\nport = %s\nunix_socket_directories = ''\nfsync = off\n"
                        .formatted(port));
        Runtime.getRuntime().addShutdownHook(new Thread(this::remove));
        start();
        sql(
                url("postgres", "postgres"),
                "create role keeper login password '%s'; create role writer login password '%<s'; create role reader login password '%<s'"
                        .formatted(PASSWORD));
    }

    public static synchronized ScratchServer get() {
        if (shared == null) {
            Optional<Path> programs = programs();
            if (programs.isEmpty()) {
                String lack = "initdb is neither on the PATH nor under /usr/lib/postgresql";
                assertThat(System.getProperty("sillok.postgres")).as(lack).isNotEqualTo("required");
                System.err.println("Skipping a PostgreSQL test: " + lack);
                assumeTrue(false, lack);
            }
            shared = Io.get("start", programs.get(), () -> new ScratchServer(programs.get()));
        }
        return shared;
    }

    private static Optional<Path> programs() {
        Path debian = Path.of("/usr/lib/postgresql");
        return Stream.concat(
                        Stream.of(System.getenv("PATH").split(File.pathSeparator))
                                .map(Path::of),
                        Io.get("list", debian, () -> PrivateFiles.names(debian)).stream()
                                .sorted(Comparator.reverseOrder())
                                .map(version -> debian.resolve(version).resolve("bin")))
                .filter(folder -> Files.isExecutable(folder.resolve("initdb")))
                .findFirst();
    }

    /** The URL, with its password, of a new and empty database that the role {@code keeper} owns. */
    public synchronized String newDatabase() {
        String name = "ledger" + ++databases;
        sql(url("postgres", "postgres"), "create database " + name + " owner keeper");
        return url(name, "keeper");
    }

    private String url(String database, String role) {
        return "jdbc:postgresql://127.0.0.1:%s/%s?user=%s&password=%s".formatted(port, database, role, PASSWORD);
    }

    /** The same database as {@code writer} or {@code reader}, who have been granted nothing, or as {@code postgres}. */
    public static String as(String role, String url) {
        return url.replace("user=keeper", "user=" + role);
    }

    /** @return the first value of the first row, if the first statement gives one */
    public static String sql(String url, String statements) {
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            return statement.execute(statements) && statement.getResultSet().next()
                    ? statement.getResultSet().getString(1)
                    : null;
        } catch (SQLException e) {
            throw new IllegalStateException(e.getMessage(), e);
        }
    }

    public int port() {
        return port;
    }

    public void start() {
        run("pg_ctl", "start", "-w", "-D", "data", "-l", "server.log");
    }

    /** With no clean shutdown, so that the next start recovers from the write-ahead log. */
    public void crash() {
        run("pg_ctl", "stop", "-w", "-D", "data", "-m", "immediate");
    }

    /** A copy of the server as it is now, in recovery on a port of its own. */
    public final class Standby implements AutoCloseable {
        private final int own = Io.get("find a port for", folder, ScratchServer::freePort);

        private Standby() {
            run("pg_ctl", "stop", "-w", "-D", "data", "-m", "fast");
            Io.run("copy", folder, () -> {
                assertThat(new ProcessBuilder("cp", "-a", "data", "standby")
                                .directory(folder.toFile())
                                .start()
                                .onExit()
                                .join()
                                .exitValue())
                        .isZero();
                Files.createFile(folder.resolve("standby/standby.signal"));
            });
            start();
            run("pg_ctl", "start", "-w", "-D", "standby", "-l", "standby.log", "-o", "-p " + own);
        }

        public int port() {
            return own;
        }

        @Override
        public void close() {
            run("pg_ctl", "stop", "-w", "-D", "standby", "-m", "immediate");
            Io.run("delete", folder, () -> PrivateFiles.deleteTree(folder.resolve("standby")));
        }
    }

    public Standby standby() {
        return new Standby();
    }

    private static int freePort() throws IOException {
        try (var free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return free.getLocalPort();
        }
    }

    private void remove() {
        crash();
        Io.run("delete", folder, () -> PrivateFiles.deleteTree(folder));
    }

    private void run(String program, String... arguments) {
        var command = new ArrayList<>(root ? List.of("runuser", "-u", "nobody", "--") : List.<String>of());
        command.add(programs.resolve(program).toString());
        command.addAll(List.of(arguments));
        Io.run("run", programs.resolve(program), () -> {
            Process process = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            assertThat(process.onExit().join().exitValue()).as(output).isZero();
        });
    }
}
