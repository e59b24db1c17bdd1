package dev.sillok.text.documents;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import com.google.common.io.ByteStreams;
import com.google.common.io.Files;
import com.google.common.primitives.Bytes;
import dev.sillok.snapshot.Unreadable.State;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.DocumentType;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/** The files inside a Word file or a workbook. Its XML parser expands no entity and fetches nothing. */
final class OfficeParts {
    private static final int MAX_PART = 50_000_000;
    private static final int MAX_UNPACKED = 200_000_000;
    private static final int MAX_ENTRIES = 10_000;
    private static final int MAX_TAGS = 2_000_000;
    private static final int MAX_DEPTH = 200;
    private static final int TAIL_BYTES = 200;
    private static final int MAX_LEVELS = 5;
    private static final byte[] COMPOUND_FILE = {(byte) 0xD0, (byte) 0xCF, 0x11, (byte) 0xE0};
    private static final Pattern UNWANTED = Pattern.compile(".*(?:/media/|/fonts/|/pivotCache/|calcChain).*");

    enum Kind {
        DOCUMENT("Word document", "doc", "word/document\\d?\\.xml"),
        WORKBOOK("workbook", "xls", "xl/workbook\\d?\\.xml");

        private final String noun;
        private final String oldExtension;
        private final String main;

        Kind(String noun, String oldExtension, String main) {
            this.noun = noun;
            this.oldExtension = oldExtension;
            this.main = main;
        }
    }

    private final Map<String, byte[]> parts = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    /** Shared with the documents inside this one, so that the limit holds for all together. */
    private final AtomicLong unpacked;

    private final int level;
    private final String main;

    OfficeParts(byte[] bytes, Kind kind) throws IOException {
        this(bytes, kind, new AtomicLong(), 0);
    }

    private OfficeParts(byte[] bytes, Kind kind, AtomicLong unpacked, int level) throws IOException {
        Unfit.past(level, MAX_LEVELS, "documents inside each other");
        this.level = level;
        this.unpacked = unpacked;
        if (Arrays.equals(Arrays.copyOf(bytes, COMPOUND_FILE.length), COMPOUND_FILE)) {
            throw new String(bytes, UTF_16LE).contains("EncryptedPackage")
                    ? new Unfit(State.ENCRYPTED, "it needs a password")
                    : new Unfit(
                            State.UNSUPPORTED, "it is an old .%s file; save it as .%1$sx".formatted(kind.oldExtension));
        }
        long before = unpacked.get();
        // A large file is held only once it is known to be within the limits.
        if (!unpack(bytes, MAX_PART)) {
            unpacked.set(before);
            unpack(bytes, MAX_UNPACKED);
        }
        if (parts.isEmpty()) {
            throw new Unfit(State.CORRUPT, "it is not a " + kind.noun);
        }
        // The entries before the cut could be read, and would say nothing of the rest.
        if (Bytes.indexOf(bytes, new byte[] {'P', 'K', 5, 6}) < 0) {
            throw new Unfit(State.CORRUPT, "it is cut short");
        }
        this.main = parts.keySet().stream()
                .filter(name -> name.matches(kind.main))
                .findFirst()
                .orElseThrow(() -> new Unfit(State.UNSUPPORTED, "it is an archive with no " + kind.noun + " in it"));
    }

    /** Holds no more than so many bytes, and says whether those were all. */
    private boolean unpack(byte[] bytes, long room) throws IOException {
        long wanted = 0;
        int entries = 0;
        try (var zip = new ZipInputStream(new ByteArrayInputStream(bytes), ISO_8859_1)) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                Unfit.past(++entries, MAX_ENTRIES, "files in an archive");
                String name = entry.getName().replace('\\', '/');
                if (!UNWANTED.matcher(name).matches()) {
                    byte[] part = zip.readNBytes(MAX_PART + 1);
                    Unfit.past(part.length, MAX_PART, "bytes in one unpacked part");
                    wanted += part.length;
                    parts.put(name, wanted <= room ? part : new byte[0]);
                    count(part.length);
                }
                count(ByteStreams.exhaust(ByteStreams.limit(zip, MAX_UNPACKED + 1)));
            }
        } catch (EOFException e) {
            throw new Unfit(State.CORRUPT, "it is cut short");
        }
        return wanted <= room;
    }

    private void count(long bytes) {
        Unfit.past(unpacked.addAndGet(bytes), MAX_UNPACKED, "bytes when unpacked");
    }

    /** The path of the document's body, or of the workbook's list of sheets. */
    String main() {
        return main;
    }

    /** A part that is absent is empty. Each use counts towards the limit, as one part may be named many times. */
    byte[] bytes(String path) {
        byte[] part = parts.getOrDefault(path, new byte[0]);
        count(part.length);
        return part;
    }

    OfficeParts inner(byte[] document) throws IOException {
        return new OfficeParts(document, Kind.DOCUMENT, unpacked, level + 1);
    }

    /** A part with no prefixes in its names, since a writer may choose any. */
    Element get(String path) {
        Element part = MarkupParser.parse(bytes(path), null, "", Parser.xmlParser(), MAX_TAGS);
        part.traverse((node, depth) -> {
            Unfit.past(depth, MAX_DEPTH, "levels of nesting");
            if (node instanceof DocumentType) {
                throw new Unfit(State.CORRUPT, "it declares XML entities, which no Office file does");
            } else if (node instanceof Element element && depth > 0) {
                dropPrefixes(element);
            }
        });
        return part;
    }

    /** The parser forgives XML that stops short, so this looks for the end of a parsed part's outermost element. */
    boolean isWhole(String path, Element parsed) {
        byte[] xml = parts.getOrDefault(path, new byte[0]);
        int tail = Math.min(xml.length, TAIL_BYTES);
        String end = new String(xml, xml.length - tail, tail, ISO_8859_1).replace("\0", "");
        Element outermost = parsed.lastElementChild();
        return outermost != null
                && (outermost.childrenSize() == 0
                        || end.matches("(?s).*</(?:\\w++:)?" + Pattern.quote(outermost.tagName()) + "\\s*+>.*"));
    }

    private static void dropPrefixes(Element element) {
        if (element.tagName().contains(":")) {
            element.tagName(local(element.tagName()));
        }
        if (element.attributesSize() > 0) {
            for (Attribute attribute : element.attributes().asList()) {
                if (attribute.getKey().contains(":")) {
                    element.attr(local(attribute.getKey()), attribute.getValue());
                }
            }
        }
    }

    /** Where a part's links lead, by their ids: to a URL, or to the path of another part. */
    Map<String, String> targets(String path) {
        String folder = path.substring(0, path.lastIndexOf('/') + 1);
        var targets = new HashMap<String, String>();
        for (Element link : get(folder + "_rels/" + path.substring(folder.length()) + ".rels")
                .select("Relationship")) {
            String target = link.attr("Target");
            String whole = target.startsWith("/") ? target.substring(1) : folder + target;
            targets.put(link.attr("Id"), target.contains(":") ? target : Files.simplifyPath(whole));
        }
        return targets;
    }

    /** @param title stands in if the file states none */
    Extract extract(String reader, Draft draft, @Nullable String title) {
        Element core = get("docProps/core.xml");
        String stated = core.select("title").text();
        return new Extract(
                reader,
                draft,
                null,
                stated.isBlank() ? title : stated,
                null,
                time(core, "created"),
                time(core, "modified"));
    }

    private static @Nullable Instant time(Element core, String name) {
        return PageDates.first(core.select(name).text(), "")
                .map(OffsetDateTime::toInstant)
                .orElse(null);
    }

    static Optional<Element> find(Element from, String... path) {
        Element found = from;
        for (int i = 0; i < path.length && found != null; i++) {
            found = found.firstElementChild();
            while (found != null && !found.tagName().equals(path[i])) {
                found = found.nextElementSibling();
            }
        }
        return Optional.ofNullable(found);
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
