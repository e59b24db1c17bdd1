package dev.sillok.text.grammar;

/** Says which moves lose no more of the teacher's arcs, also after a wrong move (Goldberg and Nivre, 2013). */
final class Oracle {
    private Oracle() {}

    /** For each move, how many right arcs it would put out of reach. */
    static int[] costs(Parser parser, Example example) {
        int[] costs = new int[Parser.MOVES];
        int next = parser.next;
        for (int i = 0; i < parser.depth && next < example.size(); i++) {
            int stacked = parser.stack[i];
            boolean buried = example.head(next) == stacked && i < parser.depth - 1;
            costs[Parser.SHIFT] += example.head(stacked) == next || buried ? 1 : 0;
        }
        if (parser.depth > 0) {
            int top = parser.stack[parser.depth - 1];
            int orphans = 0;
            for (int word = next; word < example.size(); word++) {
                orphans += example.head(word) == top ? 1 : 0;
            }
            int head = example.head(top);
            boolean under = parser.depth > 1 && head == parser.stack[parser.depth - 2];
            costs[Parser.LEFT] = orphans + (under || head > next ? 1 : 0);
            costs[Parser.RIGHT] = orphans + (head >= next ? 1 : 0);
        }
        for (int move = 0; move < costs.length; move++) {
            costs[move] = parser.allows(move) ? costs[move] : Integer.MAX_VALUE;
        }
        return costs;
    }
}
