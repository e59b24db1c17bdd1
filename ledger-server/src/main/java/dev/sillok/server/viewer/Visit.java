package dev.sillok.server.viewer;

import dev.sillok.record.custody.Token;
import dev.sillok.server.http.Route;
import java.util.Collections;

/** What the top of every screen shows. */
record Visit(Token token, Assurance assurance) {

    boolean maySubmit() {
        return !Collections.disjoint(token.roles(), Route.SUBMITTERS);
    }

    boolean mayAudit() {
        return !Collections.disjoint(token.roles(), Route.NOT_SUBJECTS);
    }

    boolean mayVerify() {
        return !Collections.disjoint(token.roles(), Route.VERIFIERS);
    }
}
