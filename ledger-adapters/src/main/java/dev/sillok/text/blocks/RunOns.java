package dev.sillok.text.blocks;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Joins the paragraphs that one sentence runs across, as it does around a formula or over the end of a page. */
final class RunOns {
    private static final Pattern OPEN = Pattern.compile("[\\p{L}\\d,:)]$");
    private static final Pattern LOWER_CASE = Pattern.compile("\\p{Ll}++[ ,.]");
    private static final Pattern LISTED = Pattern.compile("\\d{1,3}\\\\?[.)]\\s|[\\[<!*|]|\\S*://");
    private static final Pattern VALUE = Pattern.compile("^\\p{Sc}?\\d|=");

    private RunOns() {}

    static List<Block> joined(List<Block> blocks) {
        var joined = new ArrayList<Block>();
        int first = 0;
        for (int i = 1; i <= blocks.size(); i++) {
            if (i == blocks.size() || !continues(blocks.get(i - 1), blocks.get(i))) {
                joined.add(i - first == 1 ? blocks.get(first) : join(blocks.subList(first, i)));
                first = i;
            }
        }
        return joined;
    }

    private static boolean continues(Block block, Block next) {
        String text = block.text();
        if (block.kind() != Block.Kind.PARAGRAPH
                || next.kind() != Block.Kind.PARAGRAPH
                || block.depth() != next.depth()
                || next.listed()
                || text.startsWith("[")) {
            return false;
        }
        if (LISTED.matcher(next.text()).lookingAt()
                || !OPEN.matcher(text.substring(Math.max(0, text.length() - 1))).matches()) {
            return false;
        }
        // After a colon, a figure or a formula completes the sentence, and a new sentence does not.
        String opening = next.text().split("\\. ", 2)[0];
        return LOWER_CASE.matcher(opening).lookingAt()
                || (Wording.leadsIn(text)
                        && !Wording.isLabel(text)
                        && VALUE.matcher(opening).find()
                        && !Wording.hasVerb(opening));
    }

    private static Block join(List<Block> run) {
        Block first = run.get(0);
        var text = new StringBuilder();
        run.forEach(block -> text.append(" ".repeat(block.start() - first.start() - text.length()))
                .append(block.text()));
        return new Block(first.kind(), first.start(), text.toString(), first.depth(), 0, null, first.listed());
    }
}
