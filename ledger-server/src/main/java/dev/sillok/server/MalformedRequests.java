package dev.sillok.server;

import dev.sillok.server.request.Problem;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.handler.ErrorHandler;
import org.eclipse.jetty.util.Callback;

/** Answers with a problem, and not with Jetty's own page, for a request that never reaches a route. */
final class MalformedRequests extends ErrorHandler {
    @Override
    public boolean errorPageForMethod(String method) {
        return true;
    }

    @Override
    protected void generateResponse(
            Request request, Response response, int status, String message, Throwable cause, Callback done) {
        String detail = switch (status) {
            case 414, 431 ->
                "a request's line and headers may have "
                        + request.getConnectionMetaData().getHttpConfiguration().getRequestHeaderSize() + " bytes";
            case 500 -> "the server failed";
            default -> String.valueOf(message);
        };
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, Problem.MEDIA_TYPE);
        Content.Sink.write(response, true, new Problem(status, null, detail).json(), done);
    }
}
