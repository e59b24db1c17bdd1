package dev.sillok.check.judge;

import dev.sillok.ledger.Refusal;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import okhttp3.Credentials;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;

/** The variables that Hugging Face's own tools read, with the meanings that they have there. */
final class HubSettings {
    private final Map<String, String> environment;

    HubSettings(Map<String, String> environment) {
        this.environment = environment;
    }

    HttpUrl address() {
        return Optional.ofNullable(HttpUrl.parse(variable("HF_ENDPOINT").orElse("https://huggingface.co")))
                .orElseThrow(
                        () -> new Refusal("the model hub's address (HF_ENDPOINT) must begin with https:// or http://"));
    }

    Optional<String> token() {
        Optional<String> token = variable("HF_TOKEN");
        if (token.isPresent() && !token.get().matches("[!-~]+")) {
            throw new Refusal("HF_TOKEN is not a token: it holds a space or a character that is not ASCII");
        }
        return token;
    }

    boolean isOffline() {
        return variable("HF_HUB_OFFLINE").orElse("").matches("(?i)1|on|yes|true");
    }

    Path cache() {
        return variable("HF_HUB_CACHE")
                .map(Path::of)
                .or(() -> variable("HF_HOME").map(home -> Path.of(home, "hub")))
                .orElseGet(() -> variable("XDG_CACHE_HOME")
                        .map(Path::of)
                        .orElse(Path.of(System.getProperty("user.home"), ".cache"))
                        .resolve("huggingface/hub"));
    }

    /** With no proxy in the environment, the client keeps to Java's own settings. */
    OkHttpClient.Builder proxied(OkHttpClient.Builder client) {
        HttpUrl hub = address();
        String name = hub.scheme().toUpperCase(Locale.ROOT) + "_PROXY";
        Optional<String> given = variable(name).filter(unused -> !isExempt(hub.host()));
        if (given.isEmpty()) {
            return client;
        }
        HttpUrl proxy = HttpUrl.parse(given.get().contains("://") ? given.get() : "http://" + given.get());
        if (proxy == null || proxy.isHttps()) {
            throw new Refusal(name + ": expected http://HOST:PORT, with USER:PASSWORD@ if the proxy needs them");
        }
        return client.proxy(new Proxy(Proxy.Type.HTTP, InetSocketAddress.createUnresolved(proxy.host(), proxy.port())))
                .proxyAuthenticator((route, refusal) -> proxy.username().isEmpty()
                                || refusal.request().header("Proxy-Authorization") != null
                        ? null
                        : refusal.request()
                                .newBuilder()
                                .header("Proxy-Authorization", Credentials.basic(proxy.username(), proxy.password()))
                                .build());
    }

    private boolean isExempt(String host) {
        return Stream.of(
                        variable("NO_PROXY").orElse("").toLowerCase(Locale.ROOT).split("[,\\s]+"))
                .map(domain -> domain.replaceFirst("^\\.", ""))
                .anyMatch(domain -> domain.equals("*") || ("." + host).endsWith("." + domain));
    }

    /** Proxies are named in lower case as often as not. */
    private Optional<String> variable(String name) {
        return Stream.of(name, name.toLowerCase(Locale.ROOT))
                .flatMap(spelling -> Stream.ofNullable(environment.get(spelling)))
                .map(String::strip)
                .filter(value -> !value.isEmpty())
                .findFirst();
    }
}
