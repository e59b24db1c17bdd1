"""Prints how the two models do together under cross-validation, from the scores that train.py wrote for each.

    python bench/grounding/together.py FAST_SCORES DEFAULT_SCORES
"""

import json
import sys

import numpy as np
import torch

import figures
import kept
from heads import is_clear


def load(path):
    with open(path) as file:
        examples = [json.loads(line) for line in file]
    for example in examples:
        example |= {key: np.array(example[key]) for key in ("word_scores", "word_labels")}
        example["logits"] = torch.tensor(example["logits"])
    return examples


def main():
    examples, large = load(sys.argv[1]), {kept.key(example): example for example in load(sys.argv[2])}
    unclear = [example for example in examples if not is_clear(example["score"], example["logits"])]
    both = [example for example in unclear if kept.key(example) in large]
    print(f"{len(unclear)} of {len(examples)} are unclear, and the default model has read {len(both)} of those")
    print("there, fast:      ", figures.by_set(both))
    print("there, untrained: ", figures.by_set([large[kept.key(example)] for example in both], figures.own))
    print("there, default:   ", figures.by_set([large[kept.key(example)] for example in both]))
    for example in both:
        example |= {key: (example[key] + large[kept.key(example)][key]) / 2 for key in ("score", "doubt", "word_scores")}
    print("there, together:  ", figures.by_set(both))
    print("all:              ", figures.by_set(examples))
    print("answers:          ", figures.of_answers(examples))
    print("doubt:            ", figures.calibration(examples))


if __name__ == "__main__":
    main()
