package dev.sillok.ledger.postgres;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.sillok.ledger.Refusal;
import java.net.URLDecoder;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A JDBC URL, taken apart so that its secrets go only to the server. No message here repeats any of what was given, and
 * the driver, whose messages would, never sees the parameters as part of a URL.
 */
public final class DatabaseAddress {
    private static final String HOST = "(?:[\\w.-]++|\\[[0-9a-fA-F:.]++])(?::\\d{1,5})?";
    private static final Pattern FORM =
            Pattern.compile("jdbc:postgresql://(" + HOST + "(?:," + HOST + "){0,15})/([\\w.%$+-]++)(?:\\?(.*+))?");
    private static final Pattern ANY_URL = Pattern.compile("(?i)\\s*+(jdbc:|postgres(ql)?:/)");

    private final String url;
    private final Properties properties = new Properties();

    /** @param password for when the URL has none */
    public DatabaseAddress(String given, @Nullable String password) {
        Matcher parts = FORM.matcher(given.strip());
        if (!parts.matches()) {
            throw new Refusal("a ledger in a database is named jdbc:postgresql://HOST[:PORT]/DATABASE?user=NAME,"
                    + " with its password in PGPASSWORD, in ~/.pgpass or as &password=");
        }
        decoded(parts.group(2)); // The driver would fail on a stray % with no word of why.
        url = Stream.of(parts.group(1).toLowerCase(Locale.ROOT).split(",", -1))
                .map(DatabaseAddress::withPort)
                .collect(Collectors.joining(",", "jdbc:postgresql://", "/" + parts.group(2)));
        Optional.ofNullable(password).ifPresent(found -> properties.setProperty("password", found));
        for (String parameter : requireNonNullElse(parts.group(3), "").split("&", -1)) {
            String[] pair = parameter.split("=", 2);
            String value = pair.length == 1 ? "" : decoded(pair[1]);
            // The driver and the server repeat any other value that they refuse.
            if (!pair[0].endsWith("password") && value.toLowerCase(Locale.ROOT).contains("password=")) {
                throw new Refusal("the parameters of the database's URL are separated by &");
            }
            properties.setProperty(pair[0], value);
        }
    }

    /** Whether this is meant as a database, even if wrongly, and so must be neither shown nor made a folder. */
    public static boolean isMeant(String name) {
        return ANY_URL.matcher(name).lookingAt();
    }

    private static String withPort(String host) {
        int colon = host.lastIndexOf(':');
        if (colon <= host.lastIndexOf(']')) {
            return host + ":5432";
        }
        int port = Integer.parseInt(host.substring(colon + 1));
        if (port < 1 || port > 65_535) {
            throw new Refusal("the database's port must be from 1 to 65535");
        }
        return host;
    }

    private static String decoded(String value) {
        try {
            return URLDecoder.decode(value, UTF_8);
        } catch (IllegalArgumentException e) {
            throw new Refusal("a % in the database's URL must be written %25");
        }
    }

    String url() {
        return url;
    }

    Properties properties() {
        return properties;
    }

    /** The server, the database and the schema, which together name one ledger. */
    @Override
    public String toString() {
        String schema = properties.getProperty("currentSchema");
        return schema == null ? url : url + "?currentSchema=" + schema;
    }
}
