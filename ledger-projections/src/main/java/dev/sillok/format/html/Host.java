package dev.sillok.format.html;

import dev.sillok.report.ClaimResult;
import dev.sillok.report.Waiver;
import gg.jte.Content;
import org.jspecify.annotations.Nullable;

/** What surrounds a report's {@link Parts}. By default they are all on one page, where nothing can be done. */
public interface Host {
    Host NONE = new Host() {};

    /** The address of the page that has the claims, to which an anchor is added. */
    default String claims() {
        return "";
    }

    default String findings() {
        return "";
    }

    /** The address of a source's whole text, where a quote has the anchor {@code quote-START}. */
    default @Nullable String source(String id) {
        return null;
    }

    /** What goes under a claim's details. */
    default @Nullable Content under(ClaimResult claim, @Nullable Waiver waiver) {
        return null;
    }

    /** What goes under a finding of either kind. */
    default @Nullable Content under(String finding, @Nullable Waiver waiver) {
        return null;
    }
}
