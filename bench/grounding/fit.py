"""Fits one set of heads to some examples."""

from collections import Counter
from dataclasses import dataclass

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits as log_loss
from torch.nn.utils.rnn import pad_sequence

from heads import Heads

# What each set counts for, and how much of that its unbacked examples do. Every claim of wice-words is unbacked, so it can
# teach only which words are.
SETS = {
    "qa": (1, 0.3),
    "summary": (1, 0.3),
    "data": (1, 0.3),
    "wice": (0.8, 0.5),
    "altered": (0.7, 0.6),
    "parties": (0.5, 0.6),
    "omitted": (0.5, 0.5),
    "scifact": (0.4, 0.5),
    "fever-symmetric": (0.4, 0.5),
    "expertqa": (0.3, 0.4),
    "wice-words": (0, 0),
}
BATCH = 32


@dataclass(frozen=True)
class Recipe:
    hidden: int = 16
    dropout: float = 0.4
    epochs: int = 4
    rate: float = 5e-4
    quick_rate: float = 1e-2
    decay: float = 3.0
    words: float = 2.0
    linear: bool = False


def weigh(examples):
    """For the verdict, as SETS has it. For the doubt, so that each set has its own share of unbacked claims.

    An example that the fast model passed on keeps the weights that it had among them all.
    """
    counts = Counter((example["set"], example["unbacked"]) for example in examples)
    for example in examples:
        worth, share = SETS[example["set"]]
        shares = np.array([share, example.get("share", share)])
        weights = worth * (shares if example["unbacked"] else 1 - shares) / counts[example["set"], example["unbacked"]]
        example.setdefault("weights", (weights * len(examples)).tolist())


def batch(examples):
    """Sentences' rows are left out, as nothing here reads them."""

    def rows(field):
        return pad_sequence([example[field][: 1 + len(example["words"])] for example in examples], batch_first=True)

    return rows("states"), torch.stack([example["logits"] for example in examples]), rows("signs")


def batches(examples, random):
    """Of like lengths, so that little is padding."""
    order = np.argsort([len(example["words"]) * random.uniform(0.7, 1.3) for example in examples])
    return [order[start : start + BATCH] for start in random.permutation(range(0, len(order), BATCH))]


def word_loss(scores, examples):
    known = [torch.tensor(np.r_[-1, [] if one["word_labels"] is None else one["word_labels"]]) for one in examples]
    labels = pad_sequence(known, batch_first=True, padding_value=-1).float()
    losses = log_loss(scores[:, : labels.shape[1]], labels.clamp(min=0), reduction="none", pos_weight=torch.tensor(2.0))
    return (losses * (labels >= 0)).sum() / (20 * len(examples))


def fit(examples, recipe, seed):
    torch.manual_seed(seed)
    random = np.random.default_rng(seed)
    first = examples[0]
    heads = Heads(first["states"].shape[1], first["signs"].shape[1], recipe.hidden, recipe.dropout, recipe.linear)
    # The states are many and the examples few, so the weights that read them learn slowly and are held down.
    wide = [heads.read.weight, heads.read_pair.weight]
    rest = [weight for weight in heads.parameters() if not any(weight is one for one in wide)]
    for weight in wide:
        weight.data *= 0.1
    optimiser = torch.optim.AdamW([{"params": wide, "weight_decay": recipe.decay}, {"params": rest}])
    steps = recipe.epochs * -(-len(examples) // BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, [recipe.rate, recipe.quick_rate], steps, pct_start=0.1)
    weights = torch.tensor([example["weights"] for example in examples])
    weights /= weights.mean()
    for _ in range(recipe.epochs):
        for chosen in batches(examples, random):
            some = [examples[index] for index in chosen]
            words, pairs = heads(*batch(some))
            labels = torch.tensor([[float(example["unbacked"])] * 2 for example in some])
            loss = log_loss(pairs, labels, weight=weights[chosen]) + recipe.words * word_loss(words, some)
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
    return heads.eval()


@torch.no_grad()
def predict(heads, examples):
    """Notes the scores in each example."""
    for chosen in batches(examples, np.random.default_rng(0)):
        some = [examples[index] for index in chosen]
        for example, words, pair in zip(some, *heads(*batch(some))):
            example["word_scores"] = words[1 : 1 + len(example["words"])].numpy()
            example["score"], example["doubt"] = pair.tolist()


def standardise(examples):
    """Lays each row's layers side by side, and gives every number a mean of 0 and a spread of 1."""
    for example in examples:
        example["states"] = torch.from_numpy(example["states"]).transpose(0, 1).flatten(1)
        example["logits"], example["signs"] = torch.from_numpy(example["logits"]), torch.from_numpy(example["signs"])
    sample = torch.cat([example["states"] for example in examples[:: max(1, len(examples) // 500)]])
    centre, spread = sample.mean(0), sample.std(0)
    for example in examples:
        example["states"] = (example["states"] - centre) / spread
    return centre, spread
