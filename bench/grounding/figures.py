"""Figures for examples that heads have scored. They are by claim, and leave out the critics and the later rounds."""

from collections import defaultdict

import numpy as np
from sklearn.metrics import f1_score, roc_auc_score

ANSWERS = ("qa", "summary", "data")


def column(examples, field):
    return np.array([example[field] for example in examples])


def own(examples):
    logits = np.array([example["logits"].tolist() for example in examples])
    return np.logaddexp(logits[:, 1], logits[:, 2]) - logits[:, 0]


def balanced(labels, scores):
    return ((scores[labels] > 0).mean() + (scores[~labels] <= 0).mean()) / 2


def by_set(examples, scores=lambda some: column(some, "score")):
    """The area under the ROC curve, and then balanced accuracy."""
    cells = []
    for name in sorted({example["set"] for example in examples} - {"wice-words"}):
        some = [example for example in examples if example["set"] == name]
        labels = column(some, "unbacked")
        cells.append(f"{name[:7]} {100 * roc_auc_score(labels, scores(some)):.1f}/{100 * balanced(labels, scores(some)):.1f}")
    return "  ".join(cells)


def whole_answers(examples):
    return [example for example in examples if example["set"] in ANSWERS and example["answer"]]


def word_f1(examples, bar):
    """As in the product, only a claim that is doubted has its words named."""
    labels = np.concatenate([example["word_labels"] for example in examples])
    return f1_score(labels, np.concatenate([(one["word_scores"] > bar) & (one["score"] > 0) for one in examples]))


def of_answers(examples, bar=0):
    claims = whole_answers(examples)
    labels, scores = column(claims, "unbacked"), column(claims, "score") - bar
    answers = defaultdict(bool)
    for claim, score in zip(claims, scores):
        answers[claim["answer"], claim["clean_answer"]] |= score > 0
    clean, flagged = np.array([key[1] for key in answers]), np.array(list(answers.values()))
    return (
        f"AUC {100 * roc_auc_score(labels, scores):.1f}  balanced {100 * balanced(labels, scores):.1f}"
        f"  F1 by answer {100 * f1_score(~clean, flagged):.1f}  clean that pass {100 * (~flagged[clean]).mean():.1f}"
    )


def calibration(examples):
    """The expected calibration error of the doubt, in ten bins."""
    cells = []
    for name in (*ANSWERS, "wice"):
        some = [example for example in examples if example["set"] == name and example.get("answer", True)]
        doubts = 1 / (1 + np.exp(-column(some, "doubt")))
        errors = np.bincount((10 * doubts).astype(int), doubts - column(some, "unbacked"))
        cells.append(f"{name} {np.abs(errors).sum() / len(some):.3f}")
    return "  ".join(cells)
