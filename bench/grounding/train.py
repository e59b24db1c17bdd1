"""Trains one model's heads on its kept states, prints how they do under cross-validation, and writes them as ONNX.

    python bench/grounding/train.py fast ENCODED HEADS.onnx --onward UNCLEAR
    python bench/grounding/train.py default ENCODED HEADS.onnx

UNCLEAR gets the examples that the default model is to encode: those that the fast one is not very sure of, and a few of the rest.
"""

import argparse
import json
from pathlib import Path
from random import Random
from types import SimpleNamespace

import numpy as np
import torch
from sklearn.linear_model import LogisticRegression

import figures
import fit
import kept
from heads import Evidence, Shipped, own_answer

# Places among the states that the graph gives, which begin halfway up.
LAYERS = {"fast": [3, 5], "default": [9, 11]}

# The default model's heads learn from every pair but the plainest, of which they get a few.
PLAIN_DRAWN, PLAIN_WEIGHT = 0.06, 4


def cross_validate(examples, recipe):
    members = []
    for fold in range(kept.FOLDS):
        members.append(fit.fit([example for example in examples if example["fold"] != fold], recipe, fold))
        fit.predict(members[-1], [example for example in examples if example["fold"] == fold])
    return members


def blend(examples, field, which):
    """Heads trust the states more than unseen pairs bear out, so the model's own answer gets its say again here."""
    answers = torch.stack([own_answer(example["logits"], example["signs"]) for example in examples])
    given = np.c_[figures.column(examples, field), answers.numpy()]
    model = LogisticRegression(C=0.1).fit(
        given, figures.column(examples, "unbacked"), sample_weight=figures.column(examples, "weights")[:, which]
    )
    for example, score in zip(examples, model.decision_function(given)):
        example[field] = float(score)
    return torch.tensor(np.r_[model.coef_[0], model.intercept_], dtype=torch.float32)


def calibrate(examples):
    """On the scores of examples that their heads had not seen."""
    verdict, doubt = blend(examples, "score", 0), blend(examples, "doubt", 1)
    print("blend:    ", verdict.numpy().round(2))
    marked = figures.whole_answers(examples)
    word_bar = max(np.arange(-2, 2, 0.25), key=lambda bar: figures.word_f1(marked, bar))
    return SimpleNamespace(verdict=verdict, doubt=doubt, word_bar=float(word_bar))


@torch.no_grad()
def fit_evidence(examples):
    """A logistic regression, in which the states are shrunk so that they are held down harder than the signs."""
    shrink = 0.03
    rows, labels, folds, sets = [], [], [], []
    for example in (one for one in examples if one.get("evidence") and one["set"] in ("wice", "scifact")):
        states, signs = Evidence.inputs(example["states"], example["signs"])
        rows.append(torch.cat([shrink * states, 3 * signs], -1)[1 + len(example["words"]) :].numpy())
        labels.append(kept.evidence_labels(example))
        folds += [example["fold"]] * len(labels[-1])
        sets += [example["set"]] * len(labels[-1])
    rows, labels, folds, sets = np.concatenate(rows), np.concatenate(labels), np.array(folds), np.array(sets)
    found = np.zeros(len(labels), bool)
    for fold in range(kept.FOLDS):
        found[folds == fold] = LogisticRegression(max_iter=500).fit(rows[folds != fold], labels[folds != fold]).predict(rows[folds == fold])
    for name in np.unique(sets):
        right = labels[found & (sets == name)]
        print(f"evidence, {name}: precision {100 * right.mean():.1f}  recall {100 * right.sum() / labels[sets == name].sum():.1f}")
    model = LogisticRegression(max_iter=500).fit(rows, labels)
    evidence = Evidence(states.shape[1], signs.shape[1] - 2)
    evidence.by_states.weight[:] = shrink * torch.tensor(model.coef_[:, : states.shape[1]])
    evidence.by_signs.weight[:] = 3 * torch.tensor(model.coef_[:, states.shape[1] :])
    evidence.by_signs.bias[:] = torch.tensor(model.intercept_)
    return evidence


def is_plain(example):
    own = example["logits"].softmax(0)
    return (example["score"] < -1.5 and own[0] > 0.5) or (example["score"] > 1.2 and own[2] > 0.9)


def as_json(example):
    row = {key: value for key, value in example.items() if key not in ("states", "signs")}
    return {key: value.tolist() if isinstance(value, (np.ndarray, torch.Tensor)) else value for key, value in row.items()}


def pass_on(examples, path):
    """Which plain ones are drawn does not depend on the others, so new heads cost the default model few new pairs."""
    with open(path, "w") as file:
        for example in examples:
            plain = is_plain(example)
            if Random(example["statement"]).random() < PLAIN_DRAWN or not plain:
                row = as_json(example)
                row["weights"] = [weight * (PLAIN_WEIGHT if plain else 1) for weight in example["weights"]]
                print(json.dumps(row), file=file)


def export(shipped, example, layers, path):
    states = torch.zeros(max(layers) + 1, len(example["signs"]), example["states"].shape[1] // len(layers))
    torch.onnx.export(
        shipped.eval(),
        (states, example["logits"], example["signs"]),
        path,
        input_names=["states", "logits", "signs"],
        output_names=["rows", "doubt", "clear"],
        dynamic_axes={"states": {0: "layers", 1: "rows"}, "signs": {0: "rows"}, "rows": {0: "rows"}},
        opset_version=17,
        dynamo=False,
    )


def leave_out(examples, recipe):
    """Altered pairs go with the set that they were made from."""
    for kind in (("qa",), ("summary",), ("data",), ("wice", "wice-words")):
        unseen = [dict(example) for example in examples if example["set"] == kind[0]]
        fit.predict(fit.fit([one for one in examples if one.get("from", one["set"]) not in kind], recipe, 0), unseen)
        print(f"never trained on it: {figures.by_set(unseen)}   untrained: {figures.by_set(unseen, figures.own)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("model", choices=LAYERS)
    parser.add_argument("encoded")
    parser.add_argument("heads")
    parser.add_argument("--onward")
    parser.add_argument("--scores", help="where to write each example with its scores under cross-validation")
    parser.add_argument("--leave-out", action="store_true", help="also train without each kind of text, and score it")
    given = parser.parse_args()
    torch.set_num_threads(1)
    layers, recipe = LAYERS[given.model], fit.Recipe()
    examples = kept.load(given.encoded, layers)
    scaling = fit.standardise(examples)
    fit.weigh(examples)
    members = cross_validate(examples, recipe)
    calibration = calibrate(examples)
    print("untrained:", figures.by_set(examples, figures.own))
    print("trained:  ", figures.by_set(examples))
    print("answers:  ", figures.of_answers(examples))
    print("doubt:    ", figures.calibration(examples))
    export(Shipped(layers, scaling, members, fit_evidence(examples), calibration), examples[0], layers, given.heads)
    if given.scores:
        Path(given.scores).write_text("".join(json.dumps(as_json(example)) + "\n" for example in examples))
    if given.onward:
        pass_on(examples, given.onward)
    if given.leave_out:
        leave_out(examples, recipe)


if __name__ == "__main__":
    main()
