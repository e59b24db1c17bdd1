package dev.sillok.check.judge;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.util.Objects.requireNonNull;

import com.google.common.util.concurrent.SettableFuture;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import okhttp3.Call;
import okhttp3.Callback;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;
import okhttp3.ResponseBody;

/**
 * One file's transfer, which goes on from the bytes that it has. It gives up after three attempts in a row that gain none.
 *
 * @param part where the bytes gather, and stay if it fails
 */
record Download(OkHttpClient client, Request request, Path part, DownloadProgress progress) {
    private static final int IDLE_ATTEMPTS = 3;
    private static final int PAST_THE_END = 416;

    /** The last response, which is closed. The file is whole if that was successful. */
    Response run() throws IOException, InterruptedException {
        long most = size();
        for (int idle = 1; ; idle++) {
            try {
                Response response = attempt();
                int status = response.code();
                if (idle == IDLE_ATTEMPTS || !(status == PAST_THE_END || status == 429 || status >= 500)) {
                    return response;
                }
            } catch (IOException e) {
                if (size() > most) {
                    most = size();
                    idle = 0;
                } else if (idle == IDLE_ATTEMPTS) {
                    throw e;
                }
            }
            TimeUnit.SECONDS.sleep(idle);
        }
    }

    /** On the client's own thread, as a read from a socket cannot be interrupted. */
    private Response attempt() throws IOException, InterruptedException {
        Call call = client.newCall(
                size() == 0
                        ? request
                        : request.newBuilder()
                                .header("Range", "bytes=" + size() + "-")
                                .build());
        SettableFuture<Response> ended = SettableFuture.create();
        call.enqueue(new Callback() {
            @Override
            public void onResponse(Call unused, Response response) {
                try (response) {
                    save(response);
                    ended.set(response);
                } catch (IOException | RuntimeException e) {
                    ended.setException(e);
                }
            }

            @Override
            public void onFailure(Call unused, IOException e) {
                ended.setException(e);
            }
        });
        try {
            return requireNonNull(ended.get());
        } catch (ExecutionException e) {
            Throwable cause = requireNonNull(e.getCause());
            throw new IOException(
                    cause instanceof InterruptedIOException ? "nothing arrived in time" : cause.getMessage(), cause);
        } finally {
            call.cancel();
        }
    }

    private void save(Response response) throws IOException {
        // A server that does not take ranges sends the whole again.
        if (response.code() == 200 || response.code() == PAST_THE_END) {
            Files.deleteIfExists(part);
        }
        if (!response.isSuccessful()) {
            return;
        }
        ResponseBody body = requireNonNull(response.body());
        String what =
                "Downloading " + request.url().pathSegments().get(request.url().pathSize() - 1);
        long done = size();
        long total = body.contentLength() < 0 ? 0 : done + body.contentLength();
        byte[] buffer = new byte[1 << 16];
        try (InputStream in = body.byteStream();
                OutputStream out = Files.newOutputStream(part, CREATE, APPEND)) {
            for (int read; (read = in.read(buffer)) >= 0; ) {
                out.write(buffer, 0, read);
                if ((done + read) >> 20 > done >> 20) {
                    progress.report(what, done + read, total);
                }
                done += read;
            }
        }
        progress.report(what, done, done);
    }

    private long size() throws IOException {
        return Files.exists(part) ? Files.size(part) : 0;
    }
}
