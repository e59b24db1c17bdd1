package dev.sillok.server.request;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.google.common.base.Ascii;
import dev.sillok.ledger.Damage;
import dev.sillok.ledger.Denial;
import dev.sillok.ledger.MissingContent;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Unavailable;
import dev.sillok.ledger.transparency.Malformed;
import dev.sillok.ledger.transparency.Unproven;
import dev.sillok.report.output.JsonOutput;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Why a request was not carried out, as RFC 9457 has it. */
public final class Problem extends RuntimeException {
    public static final String MEDIA_TYPE = "application/problem+json";
    private static final int LONGEST = 2_000;
    private static final Pattern HINT = Pattern.compile(" \\((?:see )?--[a-z-]+\\)");
    private static final Pattern OPTION = Pattern.compile("--([a-z]+): ");

    @JsonInclude(JsonInclude.Include.NON_NULL)
    private record Details(
            String type,
            String title,
            int status,
            String detail,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String field) {}

    private final int status;
    private final @Nullable String field;

    /** @param field the field, parameter or header at fault, if one is */
    public Problem(int status, @Nullable String field, String detail) {
        super(brief(withoutOptions(detail)), null, false, false);
        this.status = status;
        this.field = field == null ? null : brief(field);
    }

    /** Sillok's messages name a command's option in brackets, and no caller of a server has those. */
    public static String withoutOptions(String message) {
        return HINT.matcher(message).replaceAll("");
    }

    /** A message may quote what was sent, which can be long and need not be valid Unicode. */
    private static String brief(String text) {
        return new String(Ascii.truncate(text, LONGEST, "…").getBytes(UTF_8), UTF_8);
    }

    /** Does work in which this field is at fault, unless the refusal names another. */
    public static <T> T blaming(int status, String field, Supplier<T> work) {
        try {
            return work.get();
        } catch (Denial e) {
            throw e;
        } catch (Refusal | Malformed | Unproven e) {
            throw refused(status, field, String.valueOf(e.getMessage()));
        }
    }

    /** A refusal that names the option at fault, as in {@code --until: …}, blames the field of that name. */
    private static Problem refused(int status, @Nullable String field, String message) {
        Matcher option = OPTION.matcher(message);
        return option.lookingAt()
                ? new Problem(status, option.group(1), message.substring(option.end()))
                : new Problem(status, field, message);
    }

    /** The server's own faults go to its log, as their messages may name its files. */
    public static Problem of(Throwable failure, Consumer<String> log) {
        String detail = String.valueOf(failure.getMessage());
        if (failure instanceof Problem problem) {
            return problem;
        }
        if (failure instanceof HttpResponseException refused) {
            return new Problem(refused.getStatus(), null, detail);
        }
        if (failure instanceof Denial) {
            return new Problem(403, null, detail);
        }
        if (failure instanceof Refusal || failure instanceof Malformed || failure instanceof Unproven) {
            return refused(422, null, detail);
        }
        if (failure instanceof Unavailable) {
            log.accept(detail);
            return new Problem(503, null, "the ledger's database is out of reach; try again");
        }
        if (failure instanceof MissingContent) {
            return new Problem(410, null, detail);
        }
        log.accept(
                failure + " at " + Stream.of(failure.getStackTrace()).limit(1).toList());
        return failure instanceof Damage
                ? new Problem(500, "ledger", "the ledger is not what was written; verifying it says where")
                : new Problem(500, null, "the server failed, and its log says how");
    }

    public int status() {
        return status;
    }

    public String text() {
        return (field == null ? "" : field + ": ") + getMessage();
    }

    public String json() {
        return JsonOutput.line(
                new Details("about:blank", HttpStatus.forStatus(status).getMessage(), status, text(), field));
    }
}
