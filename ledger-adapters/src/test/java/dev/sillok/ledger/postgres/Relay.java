package dev.sillok.ledger.postgres;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;

/** Stands between a store and its server on loopback, and cuts the connection that carries a chosen commit. */
final class Relay implements AutoCloseable {
    /** @param arrives whether the server gets the commit, though the store never hears so */
    record Cut(String marker, boolean arrives, Runnable meanwhile) {}

    final AtomicReference<Cut> next = new AtomicReference<>();
    private final ServerSocket door = new ServerSocket(0, 8, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final int serverPort;

    Relay(int serverPort) throws IOException {
        this.serverPort = serverPort;
        threads.submit(() -> {
            while (true) {
                Socket client = door.accept();
                threads.submit(() -> relay(client));
            }
        });
    }

    String before(String url) {
        return url.replace(":" + serverPort + "/", ":" + door.getLocalPort() + "/");
    }

    private Void relay(Socket client) throws Exception {
        try (client;
                var server = new Socket(InetAddress.getLoopbackAddress(), serverPort)) {
            var deaf = new AtomicBoolean();
            Future<?> replies = threads.submit(() -> {
                byte[] buffer = new byte[1 << 16];
                for (int read; (read = server.getInputStream().read(buffer)) > 0 && !deaf.get(); ) {
                    client.getOutputStream().write(buffer, 0, read);
                }
                return null;
            });
            byte[] buffer = new byte[1 << 16];
            for (int read; (read = client.getInputStream().read(buffer)) > 0; ) {
                Cut cut = next.get();
                deaf.set(cut != null && new String(buffer, 0, read, ISO_8859_1).contains(cut.marker()));
                if (!deaf.get() || cut.arrives()) {
                    server.getOutputStream().write(buffer, 0, read);
                }
                if (deaf.get()) {
                    next.set(null);
                    server.shutdownOutput();
                    replies.get();
                    cut.meanwhile().run();
                    break;
                }
            }
            return null;
        }
    }

    @Override
    public void close() throws IOException {
        door.close();
        threads.shutdownNow();
    }
}
