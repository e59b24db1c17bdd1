package dev.sillok.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Throwables;
import com.google.common.collect.Maps;
import dev.sillok.Sillok;
import dev.sillok.report.output.JsonOutput;
import dev.sillok.report.views.RunSummary;
import dev.sillok.server.request.Fields;
import dev.sillok.server.request.Problem;
import dev.sillok.server.runs.Caller;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One request as a route sees it. A {@link Refusal} or a {@link Problem} thrown from its handler becomes the reply. */
public final class HttpCall {
    public static final int MAX_PARTS = 10_000;
    public static final String ROUTE = Route.class.getName();

    private static final Pattern BAD_ESCAPE = Pattern.compile("%(?!\\p{XDigit}{2})");

    private final Context http;
    private final @Nullable Caller caller;
    private final int maxBytes;

    public HttpCall(Context http, @Nullable Caller caller, int maxBytes) {
        this.http = http;
        this.caller = caller;
        this.maxBytes = maxBytes;
    }

    public Context http() {
        return http;
    }

    public Caller caller() {
        return requireNonNull(caller, "an open route has no caller");
    }

    /** The facade, acting as the token's actor. Give it only a run that {@link #run} or {@link Caller#run} has passed. */
    public Sillok sillok() {
        return caller().sillok();
    }

    /** The id of the run that the path's {@code {run}} names, if the caller may know of it. */
    public String run() {
        return summary().run();
    }

    public RunSummary summary() {
        return caller().summary(http.pathParam("run"));
    }

    public Fields path() {
        return new Fields(tree(Maps.transformValues(http.pathParamMap(), List::of)), false);
    }

    /** It has no parameter but those that the {@link Route} takes. */
    public Fields query() {
        if (BAD_ESCAPE.matcher(requireNonNullElse(http.queryString(), "")).find()) { // Javalin would drop the value.
            throw new Problem(400, null, "the query has a % that is no escape; write it as %25");
        }
        return new Fields(tree(http.queryParamMap()), false);
    }

    /** A JSON object or a multipart form, with no fields but these. */
    public Fields body(String... names) {
        return body(List.of(names));
    }

    public Fields body(List<String> names) {
        checkLength();
        return (http.isMultipartFormData() ? form() : Fields.parse(json())).only(names);
    }

    /** For a POST that takes none. */
    public void checkNoFields() {
        body();
    }

    /** Refuses a body that is said to be too long before any of it is read. */
    public void checkLength() {
        if (http.req().getContentLengthLong() > maxBytes) {
            throw tooLarge();
        }
    }

    private byte[] json() {
        try {
            byte[] bytes = http.req().getInputStream().readNBytes(maxBytes + 1);
            if (bytes.length > maxBytes) {
                throw tooLarge();
            }
            String type = requireNonNullElse(http.contentType(), "").toLowerCase(Locale.ROOT);
            if (bytes.length > 0 && !type.startsWith("application/json")) {
                throw new Problem(415, "Content-Type", "send application/json or multipart/form-data");
            }
            return bytes;
        } catch (IOException e) {
            throw new Problem(400, null, "the body was cut short");
        }
    }

    private Fields form() {
        try {
            ObjectNode fields = JsonNodeFactory.instance.objectNode();
            for (jakarta.servlet.http.Part part : http.req().getParts()) {
                byte[] bytes = part.getInputStream().readAllBytes();
                String file = part.getSubmittedFileName();
                ArrayNode values = fields.withArrayProperty(String.valueOf(part.getName()));
                if (file == null) {
                    values.add(Fields.text(String.valueOf(part.getName()), bytes));
                } else if (!file.isEmpty() || bytes.length > 0) { // A browser sends a file input that was left empty.
                    values.addObject().put("name", file).put("base64", bytes);
                }
            }
            return new Fields(fields, false);
        } catch (IOException | jakarta.servlet.ServletException e) {
            // Jetty drops the connection after this, and a client that is not told would send its next request on it.
            http.header("Connection", "close");
            // Jetty tells a limit from a malformed form only in words.
            throw String.valueOf(Throwables.getRootCause(e).getMessage()).matches(".*(exceeded|too many).*")
                    ? tooLarge()
                    : new Problem(400, null, "the body is not a well-formed multipart form");
        }
    }

    public int maxBytes() {
        return maxBytes;
    }

    public Problem tooLarge() {
        return new Problem(
                413,
                null,
                String.format(
                        Locale.ROOT,
                        "a request may have %,d MB (%,d bytes) and %,d parts; send fewer or smaller files",
                        maxBytes / 1_000_000,
                        maxBytes,
                        MAX_PARTS));
    }

    private static ObjectNode tree(Map<String, List<String>> parameters) {
        ObjectNode tree = JsonNodeFactory.instance.objectNode();
        parameters.forEach((name, values) -> values.forEach(tree.putArray(name)::add));
        return tree;
    }

    /** Answers in JSON, spelt as the command line spells it. */
    public void reply(Object value) {
        reply("application/json", JsonOutput.line(value).getBytes(UTF_8));
    }

    public void reply(String contentType, byte[] bytes) {
        http.contentType(contentType).result(bytes);
    }
}
