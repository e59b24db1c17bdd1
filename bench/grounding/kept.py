"""Reads what Encode printed and kept, and lines the labels up with its rows."""

import hashlib
import json
from pathlib import Path

import numpy as np

FOLDS = 5
WORD, SENTENCE, CONTENT, FIGURE, CAPITAL, MISSING, MISSING_NEARBY, WITH_PREVIOUS, WITH_NEXT, SHARED, LENGTH = range(11)


def load(path, layers):
    """`layers` are places among those that the graph gives."""
    examples = [json.loads(line) for line in Path(path).read_text().split("\n") if line.endswith("}")]
    examples.sort(key=key)
    for example in examples:
        raw = np.memmap(example["states"], "<f4", "r")
        example["logits"] = np.array(raw[3:6])
        example["states"] = np.array(raw[6:].reshape(raw[:3].view("<i4"))[layers])
        example["signs"] = np.array(example["signs"], "f")
        example["word_labels"] = word_labels(example)
        example["fold"] = hashlib.sha256(example["group"].encode()).digest()[0] % FOLDS
    return examples


def key(example):
    return example["set"], example["id"], example["statement"], example["passage"]


def word_labels(example):
    if "marked" not in example:
        return None
    labels, end = [], 0
    for word in example["words"]:
        start = example["statement"].index(word, end)
        end = start + len(word)
        labels.append(any(first < end and start < last for first, last in example["marked"]))
    return np.array(labels, "f")


def evidence_labels(example):
    """The judge reads a tidied copy of each sentence, so it is known by having most of its words in a quoted one."""
    quotes = [set(quote.lower().split()) for quote in example["evidence"]]
    lines = [set(line.lower().split()) for line in example["lines"]]
    return np.array([any(len(line) > 2 and len(line & quote) > 0.7 * len(line) for quote in quotes) for line in lines], "f")
