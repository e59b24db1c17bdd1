package dev.sillok.circuit;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One admitted version of a source, as the loop and its ports may read it. */
public record Snapshot(int number, @Nullable String title, CodePoints text, List<Atom> atoms) {}
