"""Times sentence-transformers on the pairs that reference.py drew.

usage: peer.py MODEL REFERENCE.jsonl float32|bfloat16 BATCH...
"""

import json
import sys
import time

import torch
from sentence_transformers import CrossEncoder

# As in Parity.java: the fewest and the most tokens of a group's pairs.
GROUPS = {"short": (1, 64), "long": (129, 256)}


def pairs_per_second(model, pairs, batch):
    model.predict(pairs[: min(batch, 8)], batch_size=batch)
    start = time.perf_counter()
    model.predict(pairs, batch_size=batch)
    return len(pairs) / (time.perf_counter() - start)


def main(model_name, reference, dtype, *batches):
    with open(reference, encoding="utf-8") as lines:
        # Sorted by length, a batch needs the least padding.
        rows = sorted(map(json.loads, lines), key=lambda row: row["tokens"])
    model = CrossEncoder(model_name, device="cpu", model_kwargs={"dtype": getattr(torch, dtype)})
    for group, (fewest, most) in GROUPS.items():
        pairs = [(row["passage"], row["statement"]) for row in rows if fewest <= row["tokens"] <= most]
        for batch in map(int, batches):
            print(f"{group}, batch {batch}: {pairs_per_second(model, pairs, batch):.1f} pairs/s", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
