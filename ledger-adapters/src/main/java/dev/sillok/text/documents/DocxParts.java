package dev.sillok.text.documents;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import com.google.common.io.ByteStreams;
import dev.sillok.snapshot.Unreadable.State;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.jsoup.nodes.DocumentType;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/** The XML inside a Word file. Its parser expands no entity and fetches nothing. */
final class DocxParts {
    private static final int MAX_PART = 50_000_000;
    private static final int MAX_UNPACKED = 200_000_000;
    private static final int MAX_ENTRIES = 10_000;
    private static final int MAX_TAGS = 2_000_000;
    private static final int MAX_DEPTH = 200;
    private static final byte[] COMPOUND_FILE = {(byte) 0xD0, (byte) 0xCF, 0x11, (byte) 0xE0};
    private static final Pattern WANTED = Pattern.compile(
            "(?:word/(?:_rels/)?|docProps/)(document|footnotes|endnotes|styles|numbering|core)\\d?\\.xml(\\.rels|)");

    private final Map<String, byte[]> parts = new HashMap<>();

    DocxParts(byte[] bytes) throws IOException {
        if (Arrays.equals(Arrays.copyOf(bytes, COMPOUND_FILE.length), COMPOUND_FILE)) {
            throw new String(bytes, UTF_16LE).contains("EncryptedPackage")
                    ? new Unfit(State.ENCRYPTED, "it needs a password")
                    : new Unfit(State.UNSUPPORTED, "it is an old .doc file; save it as .docx");
        }
        int entries = unpack(bytes);
        if (!parts.containsKey("document")) {
            throw entries == 0
                    ? new Unfit(State.CORRUPT, "it is not a Word file")
                    : new Unfit(State.UNSUPPORTED, "it is an archive with no Word document in it");
        }
    }

    private int unpack(byte[] bytes) throws IOException {
        int entries = 0;
        long unpacked = 0;
        try (var zip = new ZipInputStream(new ByteArrayInputStream(bytes), ISO_8859_1)) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                Unfit.past(++entries, MAX_ENTRIES, "files in an archive");
                Matcher wanted = WANTED.matcher(entry.getName().replace('\\', '/'));
                if (wanted.matches()) {
                    byte[] part = zip.readNBytes(MAX_PART + 1);
                    Unfit.past(part.length, MAX_PART, "bytes in one unpacked part");
                    parts.put(wanted.group(1) + wanted.group(2), part);
                    unpacked += part.length;
                }
                unpacked += ByteStreams.exhaust(ByteStreams.limit(zip, MAX_UNPACKED + 1));
                Unfit.past(unpacked, MAX_UNPACKED, "bytes when unpacked");
            }
        }
        return entries;
    }

    /** A part with no prefixes in its names, since a writer may choose any. One that is absent is empty. */
    Element get(String name) {
        byte[] xml = parts.getOrDefault(name, new byte[0]);
        Element part = MarkupParser.parse(xml, null, "", Parser.xmlParser(), MAX_TAGS);
        part.traverse((node, depth) -> {
            Unfit.past(depth, MAX_DEPTH, "levels of nesting");
            if (node instanceof DocumentType) {
                throw new Unfit(State.CORRUPT, "it declares XML entities, which no Word file does");
            } else if (node instanceof Element element && depth > 0) {
                element.tagName(local(element.tagName()));
                element.attributes()
                        .asList()
                        .forEach(attribute -> element.attr(local(attribute.getKey()), attribute.getValue()));
            }
        });
        return part;
    }

    /** Where a part's links lead, by their ids. */
    Map<String, String> targets(String name) {
        var targets = new HashMap<String, String>();
        get(name + ".rels").select("Relationship").forEach(link -> targets.put(link.attr("Id"), link.attr("Target")));
        return targets;
    }

    static Optional<Element> find(Element from, String... path) {
        Optional<Element> found = Optional.of(from);
        for (String name : path) {
            found = found.flatMap(parent -> parent.children().stream()
                    .filter(child -> child.tagName().equals(name))
                    .findFirst());
        }
        return found;
    }

    static Optional<String> value(Element from, String... path) {
        return find(from, path).map(property -> property.attr("val"));
    }

    static int number(Element from, int otherwise, String... path) {
        return value(from, path)
                .filter(value -> value.matches("\\d{1,6}"))
                .map(Integer::parseInt)
                .orElse(otherwise);
    }

    static boolean isOn(Element from, String... path) {
        return value(from, path).filter(value -> !value.matches("0|false|off")).isPresent();
    }

    private static String local(String name) {
        return name.substring(name.indexOf(':') + 1);
    }
}
