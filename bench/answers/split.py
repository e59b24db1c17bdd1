"""Splits labelled answers and claims by group, so that no context is on both sides.

    python3 bench/answers/split.py DATA OUT [--test]

DATA has the folders answers/qa, answers/summary, answers/data and verification/wice, where each claim has its own page
and so is a group. A quarter of each one's groups, those with the lowest hashes, are the test part, which is written only
with --test. The rest go to OUT/train, and 100 of each set's rest to OUT/baseline too.
"""

import argparse
import hashlib
import json
import shutil
from pathlib import Path

SETS = {
    "answers/qa": "answers.jsonl",
    "answers/summary": "answers.jsonl",
    "answers/data": "answers.jsonl",
    "verification/wice": "claims.jsonl",
}
BASELINE = 100


def lowest(names, count, salt):
    return set(sorted(names, key=lambda name: hashlib.sha256(f"{salt}:{name}".encode()).digest())[:count])


def lines(path):
    with path.open("rb") as file:
        return [(json.loads(line), line) for line in file if line.strip()]


def group(row):
    return row.get("group", row["id"])


def parts(gold):
    groups = {group(row) for row in gold}
    aside = lowest(groups, round(len(groups) / 4), "test")
    train = {row["id"] for row in gold if group(row) not in aside}
    return {
        "train": train,
        "baseline": lowest(train, BASELINE, "baseline"),
        "test": {row["id"] for row in gold} - train,
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--test", action="store_true", help="also write the test part, to score it once")
    given = parser.parse_args()
    for name, checked in SETS.items():
        origin = given.data / name
        files = {file: lines(origin / file) for file in (checked, "gold.jsonl")}
        for part, ids in parts([row for row, _ in files["gold.jsonl"]]).items():
            if part == "test" and not given.test:
                continue
            folder = given.out / part / origin.name
            folder.mkdir(parents=True, exist_ok=True)
            for file, rows in files.items():
                (folder / file).write_bytes(b"".join(line for row, line in rows if row["id"] in ids))
            if (origin / "sources.jsonl").exists():
                shutil.copyfile(origin / "sources.jsonl", folder / "sources.jsonl")
            print(f"{folder}: {len(ids)}")


if __name__ == "__main__":
    main()
