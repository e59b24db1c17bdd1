/** How the throughput of a check grows with the number of workers. */
@NullMarked
package dev.sillok.bench.workers;

import org.jspecify.annotations.NullMarked;
