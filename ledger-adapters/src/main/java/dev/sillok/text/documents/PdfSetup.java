package dev.sillok.text.documents;

import com.google.common.base.Suppliers;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.fontbox.FontBoxFont;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.filter.DecodeResult;
import org.apache.pdfbox.filter.Filter;
import org.apache.pdfbox.filter.FilterFactory;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.font.CIDFontMapping;
import org.apache.pdfbox.pdmodel.font.FontMapper;
import org.apache.pdfbox.pdmodel.font.FontMappers;
import org.apache.pdfbox.pdmodel.font.FontMapping;
import org.apache.pdfbox.pdmodel.font.PDCIDSystemInfo;
import org.apache.pdfbox.pdmodel.font.PDFontDescriptor;

/** Changes two things that PDFBox keeps for the whole process: where it looks for fonts, and how far it will unpack. */
final class PdfSetup {
    private static final int MAX_STREAM = 32_000_000;
    private static final int MAX_UNPACKED = 500_000_000;

    /** The bytes unpacked for the document that this thread reads. Other users of PDFBox have none, and no limit. */
    private static final ThreadLocal<long[]> UNPACKED = new ThreadLocal<>();

    private static boolean installed;

    private PdfSetup() {}

    @SuppressWarnings("unchecked")
    static synchronized void install() {
        if (installed) {
            return;
        }
        installed = true;
        FontMappers.set(new BundledFont());
        try {
            // It unpacks a stream whole, even while it opens a file, and has no setting or hook to bound that.
            Field filters = FilterFactory.class.getDeclaredField("filters");
            filters.setAccessible(true);
            ((Map<COSName, Filter>) filters.get(FilterFactory.INSTANCE))
                    .replaceAll((name, filter) ->
                            name.getName().matches("Fl.*|LZW.*|RunLength.*|RL") ? new Bounded(filter) : filter);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("this release of PDFBox cannot be bounded", e);
        }
    }

    static void begin() {
        install();
        UNPACKED.set(new long[1]);
    }

    static void end() {
        UNPACKED.remove();
    }

    private static final class Bounded extends Filter {
        private final Filter filter;

        Bounded(Filter filter) {
            this.filter = filter;
        }

        @Override
        public DecodeResult decode(InputStream packed, OutputStream plain, COSDictionary parameters, int index)
                throws IOException {
            long[] total = UNPACKED.get();
            return filter.decode(packed, total == null ? plain : new Counted(plain, total), parameters, index);
        }

        @Override
        protected void encode(InputStream plain, OutputStream packed, COSDictionary parameters) throws IOException {
            filter.encode(plain, packed, parameters, 0);
        }
    }

    private static final class Counted extends FilterOutputStream {
        private final long[] total;
        private final long before;

        Counted(OutputStream plain, long[] total) {
            super(plain);
            this.total = total;
            this.before = total[0];
        }

        @Override
        public void write(int one) throws IOException {
            write(new byte[] {(byte) one}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            Watch.check();
            total[0] += length;
            Unfit.past(total[0] - before, MAX_STREAM, "bytes in one unpacked stream");
            Unfit.past(total[0], MAX_UNPACKED, "bytes when unpacked");
            out.write(bytes, offset, length);
        }
    }

    /** Text needs no outlines. PDFBox's own mapper would scan the system's fonts, and cache them in the user's home. */
    private static final class BundledFont implements FontMapper {
        private final Supplier<TrueTypeFont> font = Suppliers.memoize(() -> {
            try (InputStream bundled = FontMapper.class.getResourceAsStream(
                    "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf")) {
                return new TTFParser().parse(new RandomAccessReadBuffer(bundled));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });

        @Override
        public FontMapping<TrueTypeFont> getTrueTypeFont(String name, PDFontDescriptor descriptor) {
            return new FontMapping<>(font.get(), false);
        }

        @Override
        public FontMapping<FontBoxFont> getFontBoxFont(String name, PDFontDescriptor descriptor) {
            return new FontMapping<>(font.get(), false);
        }

        @Override
        public CIDFontMapping getCIDFont(String name, PDFontDescriptor descriptor, PDCIDSystemInfo system) {
            return new CIDFontMapping(null, font.get(), false);
        }
    }
}
