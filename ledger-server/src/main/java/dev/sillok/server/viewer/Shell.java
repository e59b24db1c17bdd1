package dev.sillok.server.viewer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.sillok.format.html.Assets;
import dev.sillok.server.http.HttpCall;
import dev.sillok.server.request.Problem;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** The viewer's files, and the policy under which a browser runs nothing else and calls no other server. */
final class Shell {
    static final String HTML = "text/html; charset=utf-8";

    private static final String POLICY =
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
                    + "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
                    + "require-trusted-types-for 'script'; trusted-types fragment";
    private static final Map<String, String> TYPES = Map.of(
            "html",
            HTML,
            "css",
            "text/css; charset=utf-8",
            "js",
            "text/javascript; charset=utf-8",
            "csv",
            "text/csv; charset=utf-8",
            "txt",
            "text/plain; charset=utf-8",
            "svg",
            "image/svg+xml");
    private static final Map<String, String> FILES = new HashMap<>();

    static {
        FILES.put("report.css", Assets.STYLE);
        FILES.put("report.js", Assets.SCRIPT);
        Stream.of(
                        "index.html",
                        "icon.svg",
                        "viewer.css",
                        "viewer.js",
                        "api.js",
                        "screen.js",
                        "actions.js",
                        "draft.js",
                        "sample-claims.csv",
                        "sample-relations.csv",
                        "sample-source.txt")
                .forEach(name -> FILES.put(name, Assets.read(Shell.class, name)));
    }

    private Shell() {}

    static void send(HttpCall call, String name) {
        String file = FILES.get(name);
        if (file == null) {
            throw new Problem(404, null, "the viewer has no such file");
        }
        send(call, requireNonNull(TYPES.get(name.substring(name.indexOf('.') + 1))), file);
    }

    static void send(HttpCall call, String type, String text) {
        call.http().header("Content-Security-Policy", POLICY);
        call.reply(type, text.getBytes(UTF_8));
    }
}
