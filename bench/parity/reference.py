"""The reference side of the parity check: transformers in 32 bits.

usage: reference.py MODEL DATA PAIRS

Draws PAIRS pairs from the sets under DATA and prints each as a JSON line, with its length and probabilities.
"""

import json
import random
import sys
from pathlib import Path

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

# Each limit is the most tokens a pair may have. They are used in turn, so one pair in twenty fills the window.
LIMITS = [64] * 10 + [128] * 6 + [256] * 2 + [384, 512]
BATCH = 10
LABELS = {"supports": "entailment", "contradicts": "contradiction", "neutral": "neutral"}


def rows(path):
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def candidates(folder):
    """Each claim of a set that names its sources, with their text."""
    texts = {source["id"]: source["text"] for source in rows(folder / "sources.jsonl")}
    return [
        (" ".join(texts[name] for name in claim["sources"]), claim["text"])
        for claim in rows(folder / "claims.jsonl")
        if claim.get("sources")
    ]


def draw(data, count, tokenizer):
    chance = random.Random(1)
    pool = [pair for claims in sorted(data.glob("**/claims.jsonl")) for pair in candidates(claims.parent)]
    chance.shuffle(pool)
    drawn = 0
    for passage, statement in pool:
        limit = LIMITS[drawn % len(LIMITS)]
        room = limit - 3 - len(tokenizer.tokenize(statement))
        ends = tokenizer(passage[:5000], add_special_tokens=False, return_offsets_mapping=True)["offset_mapping"]
        if room < limit // 3 or (limit > 64 and len(ends) < room * 3 // 4):
            continue
        if len(ends) > room:
            passage = passage[: ends[room - 1][1]]
        if len(tokenizer(passage, statement)["input_ids"]) <= limit:
            yield passage, statement
            drawn += 1
            if drawn == count:
                return
    sys.exit(f"{data} gives only {drawn} of {count} pairs")


def main(model_name, data, count):
    tokenizer = AutoTokenizer.from_pretrained(model_name)
    model = AutoModelForSequenceClassification.from_pretrained(model_name, dtype=torch.float32).eval()
    places = {label.lower(): place for place, label in model.config.id2label.items()}
    # Pairs of like length share a batch, so that little time goes to padding.
    pairs = sorted(draw(Path(data), int(count), tokenizer), key=lambda pair: len(tokenizer(*pair)["input_ids"]))
    for first in range(0, len(pairs), BATCH):
        batch = pairs[first : first + BATCH]
        tokens = tokenizer(batch, padding=True, return_tensors="pt")
        with torch.inference_mode():
            answers = model(**tokens).logits.softmax(1).tolist()
        for (passage, statement), length, answer in zip(batch, tokens["attention_mask"].sum(1).tolist(), answers):
            row = {"passage": passage, "statement": statement, "tokens": length}
            print(json.dumps(row | {ours: answer[places[theirs]] for ours, theirs in LABELS.items()}), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
