/**
 * Judges: what weighs a passage against a statement. {@link dev.sillok.check.judge.LocalJudge} fetches a DeBERTa-v3 model,
 * builds an ONNX graph from its weights, and runs that in this process. See {@code docs/judges.md}.
 */
@NullMarked
package dev.sillok.check.judge;

import org.jspecify.annotations.NullMarked;
