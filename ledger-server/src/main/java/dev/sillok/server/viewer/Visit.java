package dev.sillok.server.viewer;

import dev.sillok.record.custody.Token;
import dev.sillok.server.http.Route;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Collections;
import java.util.Locale;

/** What the top of every screen shows. */
record Visit(Token token, Assurance assurance) {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT).withZone(ZoneOffset.UTC);

    boolean maySubmit() {
        return !Collections.disjoint(token.roles(), Route.SUBMITTERS);
    }

    boolean mayAudit() {
        return !Collections.disjoint(token.roles(), Route.NOT_SUBJECTS);
    }

    boolean mayVerify() {
        return !Collections.disjoint(token.roles(), Route.VERIFIERS);
    }

    /** In UTC, as the ledger and the command line have it. */
    static String time(Instant time) {
        return TIME.format(time);
    }
}
