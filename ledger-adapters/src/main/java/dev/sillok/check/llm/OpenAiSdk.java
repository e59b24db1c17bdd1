package dev.sillok.check.llm;

import static java.util.Objects.requireNonNull;

import com.openai.client.OpenAIClient;
import com.openai.client.okhttp.OpenAIOkHttpClient;
import com.openai.core.LogLevel;
import dev.sillok.input.fetch.RetryAfter;
import java.io.IOException;
import okhttp3.Interceptor;
import okhttp3.OkHttpClient;
import okhttp3.Response;

/** OpenAI's SDK, set up to send one request once, and to take nothing from the process's environment. */
final class OpenAiSdk {
    private OpenAiSdk() {}

    static OpenAIClient client(String baseUrl, Http http) {
        var builder = OpenAIOkHttpClient.builder()
                .okHttpClient(new OkHttpClient.Builder()
                        .addNetworkInterceptor(OpenAiSdk::once)
                        .build())
                .baseUrl(baseUrl)
                .timeout(http.timeout())
                .putHeader("Connection", Http.CLOSE)
                .putHeader("Accept-Encoding", "identity") // An error is read before OkHttp would unpack it.
                .maxRetries(0)
                .logLevel(LogLevel.OFF)
                .disableTelemetry(true);
        // The SDK will not start without a key, but can be told not to send it.
        return (http.key().isEmpty()
                        ? builder.apiKey("none").removeHeaders("Authorization")
                        : builder.apiKey(http.key()))
                .build();
    }

    /** On the network's side of OkHttp's own redirects and retries, so that neither happens. */
    private static Response once(Interceptor.Chain chain) throws IOException {
        Response response = chain.proceed(chain.request());
        if (response.code() != 200) {
            try (response) {
                throw new Http.Unsuccessful(
                        response.code(),
                        response.headers(RetryAfter.HEADER),
                        requireNonNull(response.body()).byteStream());
            }
        }
        return response;
    }
}
