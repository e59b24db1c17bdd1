package dev.sillok.text.reading;

import java.util.List;

/** A citation as it stands in a report. */
record Marker(int start, int end, List<Reference> references) {}
