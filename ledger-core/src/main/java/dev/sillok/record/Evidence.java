package dev.sillok.record;

import dev.sillok.circuit.Stance;
import dev.sillok.snapshot.Span;

/** A span that a verdict rests on, and the number of the passage in which the judge read it. */
public record Evidence(int passage, Span span, Stance stance) {}
