package dev.sillok.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;

/** A page of the manual: its blocks of code, its links, and the anchors of its headings. */
final class ManualPage extends AbstractVisitor {
    static final Path PROJECT = Path.of("..").toAbsolutePath().normalize();

    /** @param language what follows the opening fence */
    record Block(String language, List<String> lines) {}

    final Path file;
    final List<Block> blocks = new ArrayList<>();
    final List<String> links = new ArrayList<>();
    final List<String> anchors = new ArrayList<>();

    private ManualPage(Path file) {
        this.file = file;
    }

    static ManualPage read(Path file) throws IOException {
        var page = new ManualPage(file);
        Parser.builder().build().parse(Files.readString(file)).accept(page);
        return page;
    }

    /** The Markdown files at the project's root and under {@code docs} and {@code bench}, and the modules' and fixtures' READMEs. */
    static List<ManualPage> all() throws IOException {
        var pages = new ArrayList<ManualPage>();
        try (Stream<Path> root = Files.list(PROJECT);
                Stream<Path> docs = Files.walk(PROJECT.resolve("docs"));
                Stream<Path> bench = Files.walk(PROJECT.resolve("bench"), 2);
                Stream<Path> fixtures = Files.walk(PROJECT.resolve("fixtures"))) {
            Stream<Path> modules = Stream.of("ledger-core/README.md", "ledger-adapters/README.md")
                    .map(PROJECT::resolve);
            for (Path file : Stream.of(root, docs, bench, modules, fixtures.filter(f -> f.endsWith("README.md")))
                    .flatMap(files -> files)
                    .filter(file -> file.toString().endsWith(".md"))
                    .sorted()
                    .toList()) {
                pages.add(read(file));
            }
        }
        return pages;
    }

    @Override
    public void visit(FencedCodeBlock block) {
        add(block.getInfo(), block.getLiteral());
    }

    @Override
    public void visit(IndentedCodeBlock block) {
        add("", block.getLiteral());
    }

    private void add(String language, String code) {
        blocks.add(new Block(language, code.replace("\\\n", "").lines().toList()));
    }

    @Override
    public void visit(Link link) {
        links.add(link.getDestination());
    }

    @Override
    public void visit(Image image) {
        links.add(image.getDestination());
    }

    /** As GitHub names a heading. */
    @Override
    public void visit(Heading heading) {
        String text = TextContentRenderer.builder().build().render(heading).strip();
        anchors.add(text.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-'));
    }

    @Override
    public String toString() {
        return PROJECT.relativize(file).toString();
    }
}
