package dev.sillok.input.cases;

import static java.util.Objects.requireNonNull;

import dev.sillok.input.files.InputPlace;
import dev.sillok.input.files.Limits;
import dev.sillok.input.json.JsonValue;
import dev.sillok.ledger.Words;
import dev.sillok.ledger.transparency.Printable;
import dev.sillok.record.Exclusion;
import dev.sillok.run.Admission;
import dev.sillok.run.Source;
import dev.sillok.snapshot.Imprint;
import dev.sillok.snapshot.Pages;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The sources of one case, which the file calls materials. Each is one version of a page. */
final class CaseSources {
    private static final List<String> FIELDS = List.of(
            "version_id",
            "url",
            "content",
            "retrieved_at",
            "published_at",
            "available_at",
            "availability_basis",
            "issuer");

    private final boolean lenient;
    private final Map<String, Source> sources = new LinkedHashMap<>();
    private final Map<String, InputPlace> places = new HashMap<>();

    /** @param lenient whether {@code retrieved_at} may be left out, and other fields added */
    CaseSources(boolean lenient) {
        this.lenient = lenient;
    }

    /** Returns the ids that were not known before. */
    List<String> addAll(List<JsonValue> materials) {
        var added = new ArrayList<String>();
        for (JsonValue material : materials) {
            Source source = source(material);
            InputPlace place = material.get("version_id").place();
            Source known = sources.putIfAbsent(source.id(), source);
            if (known == null) {
                places.put(source.id(), place);
                added.add(source.id());
            } else if (!identity(known).equals(identity(source))) {
                throw place.refuse(
                        "version_id_collision: %s names another version at %s; a revision needs an id of its own"
                                .formatted(
                                        Printable.quote(source.id()),
                                        place(known).name()));
            }
        }
        return added;
    }

    /** A page that is to be fetched, whose URL is its id. */
    String addPage(JsonValue url) {
        if (!Pages.isWeb(url.label())) {
            throw url.place().refuse("expected an http or https URL");
        }
        sources.put(url.label(), Source.at(url.label()));
        places.put(url.label(), url.place());
        return url.label();
    }

    /** Without the time of retrieval, which may differ between two copies of one version. */
    private static Source identity(Source source) {
        String basis = requireNonNull(source.availability()).basis();
        return new Source(source.imprint(), source.text(), null, new Source.Availability(null, basis));
    }

    private Source source(JsonValue material) {
        if (!lenient) {
            material.only(FIELDS);
        }
        var imprint = new Imprint(
                material.get("version_id").label(),
                material.get("url").label(),
                null,
                material.find("issuer")
                        .map(JsonValue::label)
                        .filter(name -> !name.equals("unknown"))
                        .orElse(null),
                null,
                material.find("published_at").map(JsonValue::time).orElse(null),
                material.find("available_at").map(JsonValue::time).orElse(null));
        var availability = new Source.Availability(
                lenient
                        ? material.find("retrieved_at").map(JsonValue::time).orElse(null)
                        : material.get("retrieved_at").time(),
                material.find("availability_basis").map(JsonValue::label).orElse(null));
        return new Source(imprint, material.get("content").text(Limits.SOURCE_SIZE), null, availability);
    }

    String named(JsonValue id) {
        if (!sources.containsKey(id.label())) {
            throw id.place().refuse("no material of this case has the id " + Printable.quote(id.label()));
        }
        return id.label();
    }

    /** The id of the version that a case starts from. It is refused if the case's cutoff excludes it. */
    String admissible(JsonValue id, Instant cutoff) {
        List<Exclusion> reasons = Admission.strictly(requireNonNull(sources.get(named(id))), cutoff);
        if (!reasons.isEmpty()) {
            throw id.place()
                    .refuse("the case begins with %s, which its cutoff excludes (%s)"
                            .formatted(Printable.quote(id.label()), Words.join(reasons)));
        }
        return id.label();
    }

    List<String> ids() {
        return List.copyOf(sources.keySet());
    }

    Collection<Source> sources() {
        return sources.values();
    }

    InputPlace place(Source source) {
        return requireNonNull(places.get(source.id()));
    }
}
