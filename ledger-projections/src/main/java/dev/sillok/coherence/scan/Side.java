package dev.sillok.coherence.scan;

import dev.sillok.record.coherence.StructuredClaim;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** The claims of one cell and role that are equal in object, polarity, interval and scope. */
final class Side {
    final List<Item> items = new ArrayList<>(1);
    final Item first;
    final World.Address cell;
    final World.Stretch object;
    final World.Stretch widest;

    /** The days that are asked about on which it may hold, and from when it surely does. */
    final int start;

    final int end;
    final int sureStart;

    /** Orders the wider before the narrower, and then as they were given, without a look at the claims. */
    final long standing;

    Side(Item first, World world, OptionalInt on) {
        this.first = first;
        this.standing = (long) first.claim().scope().qualifiers().size() << Integer.SIZE | first.order();
        this.cell = world.cell(first);
        this.object = world.stretch(first.object());
        this.widest = world.widest(first.object());
        this.start = on.orElse(first.start());
        this.end = on.isPresent() ? start + 1 : first.end();
        this.sureStart = Math.max(start, first.claim().period().sureStart());
    }

    StructuredClaim claim() {
        return first.claim();
    }

    boolean isEverSure() {
        return sureStart < end;
    }
}
