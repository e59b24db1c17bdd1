"""The peer: groups sources with datasketch's MinHash LSH, and prints the groups as `sillok lineage` does.

Usage: minhash.py THRESHOLD SOURCES.jsonl
"""
import json
import re
import sys

from datasketch import MinHash, MinHashLSH

PERMUTATIONS = 128


def trigrams(text):
    words = re.findall(r"\w+", text.lower())
    return {" ".join(words[i:i + 3]).encode() for i in range(len(words) - 2)}


def main(threshold, path):
    with open(path, encoding="utf-8") as lines:
        sources = [json.loads(line) for line in lines]
    index = MinHashLSH(threshold=threshold, num_perm=PERMUTATIONS)
    parents = list(range(len(sources)))

    def root(number):
        while parents[number] != number:
            parents[number] = number = parents[parents[number]]
        return number

    sketches = []
    # The generator makes the permutations once, and hashes each text's trigrams in one batch.
    for number, sketch in enumerate(MinHash.generator((trigrams(s["text"]) for s in sources), num_perm=PERMUTATIONS)):
        sketches.append(sketch)
        for other in index.query(sketch):
            if root(other) != root(number) and sketch.jaccard(sketches[other]) >= threshold:
                parents[root(number)] = root(other)
        index.insert(number, sketch)
    groups = {}
    for number, source in enumerate(sources):
        groups.setdefault(root(number), []).append(source["id"])
    json.dump({"origins": list(groups.values())}, sys.stdout)


main(float(sys.argv[1]), sys.argv[2])
