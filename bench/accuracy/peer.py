"""Prints the seconds that sentence-transformers takes to read every 1,600-character chunk of some claims' sources.

usage: peer.py MODEL BATCH SET CLAIMS
"""

import json
import sys
import time
from pathlib import Path

import torch
from sentence_transformers import CrossEncoder

CHUNK = 1600


def rows(file):
    with open(file, encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def main(model_name, batch, folder, count):
    model = CrossEncoder(model_name, device="cpu", model_kwargs={"dtype": torch.bfloat16})
    model.predict([("The ferry sails.", "The ferry sails.")] * 4)
    start = time.perf_counter()
    texts = {source["id"]: source["text"] for source in rows(Path(folder, "sources.jsonl"))}
    pairs = [
        (texts[source][at : at + CHUNK], claim["text"])
        for claim in rows(Path(folder, "claims.jsonl"))[: int(count)]
        for source in claim["sources"]
        for at in range(0, len(texts[source]), CHUNK)
    ]
    # Sorted by length, a batch needs the least padding.
    model.predict(sorted(pairs, key=lambda pair: len(pair[0]) + len(pair[1])), batch_size=int(batch))
    print(time.perf_counter() - start)


if __name__ == "__main__":
    main(*sys.argv[1:])
