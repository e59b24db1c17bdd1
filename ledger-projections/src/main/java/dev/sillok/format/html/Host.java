package dev.sillok.format.html;

import dev.sillok.coherence.scan.Finding;
import dev.sillok.gates.Item;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.Waiver;
import gg.jte.Content;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What surrounds a report's {@link Parts}. By default they are all on one page, where nothing can be done. */
public interface Host {
    Host NONE = new Host() {};

    /** The address of the page that has the claims, to which an anchor is added. */
    default String claims() {
        return "";
    }

    /** When waivers are to be taken to have lapsed. A file is the same whenever it is made, so there none has. */
    default Instant now() {
        return Instant.MIN;
    }

    /** One of Sillok's own messages, as this reader should have it. */
    default String worded(String message) {
        return message;
    }

    /** The address of a source's whole text, where a quote has the anchor {@code quote-START}. */
    default @Nullable String source(String id) {
        return null;
    }

    /** What goes under a claim, or an item that has none. */
    default @Nullable Content under(@Nullable ClaimResult claim, @Nullable Item item) {
        return null;
    }

    /** What goes under a contradiction. */
    default @Nullable Content under(Finding finding, @Nullable Waiver waiver) {
        return null;
    }
}
