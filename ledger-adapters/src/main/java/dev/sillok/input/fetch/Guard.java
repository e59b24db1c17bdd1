package dev.sillok.input.fetch;

import com.google.common.net.HostAndPort;
import com.google.common.net.InetAddresses;
import dev.sillok.snapshot.Unreadable;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Set;
import okhttp3.Dns;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether a URL may be asked for, and at which addresses.
 *
 * @param allowed the hosts that need not be public, each at any port or at one
 */
record Guard(Set<HostAndPort> allowed, Dns resolver) {
    private static final int URL_CHARACTERS = 4096;

    /** @param parsed null if it is no HTTP or HTTPS URL */
    static HttpUrl checked(@Nullable HttpUrl parsed) {
        if (parsed == null) {
            throw refused("it does not lead to a well-formed http or https URL");
        }
        if (parsed.toString().length() > URL_CHARACTERS) {
            throw refused("its URL is over the limit of 4,096 characters");
        }
        if (!parsed.username().isEmpty() || !parsed.password().isEmpty()) {
            throw refused("its URL holds a user name or password, and none is ever sent");
        }
        if (Addresses.isOddlySpelt(parsed.host())) {
            throw refused(parsed.host() + " is neither a name nor a plain address");
        }
        return parsed;
    }

    /** One address that is not public refuses them all, since the client may try any. */
    List<InetAddress> addresses(HttpUrl url) throws UnknownHostException {
        String host = url.host();
        List<InetAddress> found =
                InetAddresses.isInetAddress(host) ? List.of(InetAddresses.forString(host)) : resolver.lookup(host);
        boolean isAllowed = allowed.contains(HostAndPort.fromHost(host))
                || allowed.contains(HostAndPort.fromParts(host, url.port()));
        if (!isAllowed && !found.stream().allMatch(Addresses::isPublic)) {
            throw refused(host + " is not at a public address, and the operator has not allowed it (--allow-host)");
        }
        return found;
    }

    private static Unfetched refused(String why) {
        return new Unfetched(Unreadable.State.REFUSED, why);
    }
}
