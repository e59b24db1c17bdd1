package dev.sillok.server.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sillok.server.config.ServerOptions;
import dev.sillok.server.request.Fields;
import io.modelcontextprotocol.spec.McpSchema;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;

/** The lines of an input that are MCP messages. At any other the SDK would stop reading, and tell nobody. */
final class MessageLines extends InputStream {
    private final InputStream in;
    private final ServerOptions options;
    private final Runnable ended;
    private InputStream message = nullInputStream();

    /** @param ended is run before the reader learns that the input has ended */
    MessageLines(InputStream in, ServerOptions options, Runnable ended) {
        this.in = new BufferedInputStream(in);
        this.options = options;
        this.ended = ended;
    }

    @Override
    public int read() throws IOException {
        return hasMore() ? message.read() : -1;
    }

    @Override
    public int read(byte[] bytes, int from, int length) throws IOException {
        return hasMore() ? message.read(bytes, from, length) : -1;
    }

    private boolean hasMore() throws IOException {
        while (message.available() == 0) {
            var line = new ByteArrayOutputStream();
            int next;
            while ((next = in.read()) >= 0 && next != '\n') {
                if (line.size() < options.maxBytes() && next != '\r') {
                    line.write(next);
                }
            }
            if (next < 0 && line.size() == 0) {
                ended.run();
                return false;
            }
            if (line.size() < options.maxBytes() && isMessage(line.toString(UTF_8))) {
                line.write('\n');
                message = new ByteArrayInputStream(line.toByteArray());
            } else if (line.size() > 0) {
                options.log()
                        .accept(
                                line.size() < options.maxBytes()
                                        ? "passed over a line that is no JSON-RPC message"
                                        : String.format(
                                                Locale.ROOT,
                                                "passed over a line of %,d bytes or more",
                                                options.maxBytes()));
            }
        }
        return true;
    }

    private static boolean isMessage(String line) {
        try {
            McpSchema.deserializeJsonRpcMessage(Fields.MCP, line);
            return true;
        } catch (IOException | RuntimeException e) {
            return false;
        }
    }
}
