"""Splits labelled answers by group, so that no context is on both sides.

    python3 bench/answers/split.py ANSWERS OUT [--test]

ANSWERS has the folders qa, summary and data, each with answers.jsonl and gold.jsonl. A quarter of each one's groups,
those with the lowest hashes, are the test part, which is written only with --test. The rest go to OUT/train, and 100
answers of each set's rest to OUT/baseline too.
"""

import argparse
import hashlib
import json
from pathlib import Path

SETS = ("qa", "summary", "data")
BASELINE = 100


def lowest(names, count, salt):
    return set(sorted(names, key=lambda name: hashlib.sha256(f"{salt}:{name}".encode()).digest())[:count])


def lines(path):
    with path.open("rb") as file:
        return [(json.loads(line), line) for line in file if line.strip()]


def parts(gold):
    groups = {row["group"] for row in gold}
    aside = lowest(groups, round(len(groups) / 4), "test")
    train = {row["id"] for row in gold if row["group"] not in aside}
    return {
        "train": train,
        "baseline": lowest(train, BASELINE, "baseline"),
        "test": {row["id"] for row in gold} - train,
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("answers", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--test", action="store_true", help="also write the test part, to score it once")
    given = parser.parse_args()
    for name in SETS:
        files = {file: lines(given.answers / name / file) for file in ("answers.jsonl", "gold.jsonl")}
        for part, ids in parts([row for row, _ in files["gold.jsonl"]]).items():
            if part == "test" and not given.test:
                continue
            folder = given.out / part / name
            folder.mkdir(parents=True, exist_ok=True)
            for file, rows in files.items():
                (folder / file).write_bytes(b"".join(line for row, line in rows if row["id"] in ids))
            print(f"{folder}: {len(ids)} answers")


if __name__ == "__main__":
    main()
