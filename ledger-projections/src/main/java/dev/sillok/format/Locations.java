package dev.sillok.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.sillok.report.RunReport;
import java.net.URLEncoder;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** How a tool that reads a report is to find the file that was checked. */
final class Locations {
    private static final Pattern DRIVE = Pattern.compile("[A-Za-z]:[\\\\/]");

    private Locations() {}

    /** As the user gave it; none for standard input, or once it has been redacted. */
    static Optional<String> file(RunReport report) {
        return report.name().filter(name -> !Set.of("standard input", "-").contains(name));
    }

    /** Relative if the path is. No character of a name can make it a URL of some other place. */
    static String uri(String path) {
        boolean drive = DRIVE.matcher(path).lookingAt();
        String segments = Pattern.compile("[\\\\/]+")
                .splitAsStream(drive ? path.substring(2) : path)
                .filter(segment -> !segment.equals("."))
                .map(segment -> URLEncoder.encode(segment, UTF_8).replace("+", "%20"))
                .collect(joining("/"));
        return segments.startsWith("/") ? "file://" + (drive ? "/" + path.substring(0, 2) : "") + segments : segments;
    }
}
