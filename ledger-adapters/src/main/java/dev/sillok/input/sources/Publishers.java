package dev.sillok.input.sources;

import com.google.common.net.InternetDomainName;
import dev.sillok.run.Source;
import dev.sillok.snapshot.Imprint;
import dev.sillok.snapshot.Pages;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds a source's registrable domain. It is recorded with the snapshot, as the public suffix list changes. */
public final class Publishers {
    private static final Pattern HOST = Pattern.compile("(?:[^/?#]*@)?([^/?#:]*).*", Pattern.DOTALL);

    private Publishers() {}

    public static Source withDomain(Source source) {
        Imprint was = source.imprint();
        // A link shortener publishes nothing, and a site that redirects to another does not vouch for it.
        String domain = Optional.ofNullable(source.availability())
                .map(Source.Availability::fetchedFrom)
                .flatMap(Pages::key)
                .or(was::page)
                .map(Publishers::domain)
                .orElse(null);
        return source.with(new Imprint(
                was.id(), was.url(), was.title(), was.outlet(), domain, was.publishedAt(), was.availableAt()));
    }

    private static @Nullable String domain(String page) {
        String host = HOST.matcher(page).replaceFirst("$1");
        if (!host.contains(".") || !InternetDomainName.isValid(host)) {
            return null;
        }
        InternetDomainName name = InternetDomainName.from(host);
        if (name.isUnderPublicSuffix()) {
            return name.topPrivateDomain().toString();
        }
        // The list's own default: an ending that it does not know, such as .example, is a suffix by itself.
        List<String> parts = name.parts();
        return String.join(".", parts.subList(name.isPublicSuffix() ? 0 : parts.size() - 2, parts.size()));
    }
}
