"""The heads. They take a model's states and logits for one pair, with the signs of its rows."""

import torch
from torch import nn

import kept


def masked_mean(values, mask):
    return (values * mask).sum(1) / mask.sum(1).clamp(min=1)


def masked_max(values, mask):
    return (values - 20 * (1 - mask)).amax(1)


def own_answer(logits, signs):
    """The model's log-odds against support, and its belief in a contradiction.

    Both come again if the passage has all of the statement's words, for then they cannot be put down to a paraphrase.
    """
    answer = torch.stack([logits[1:].logsumexp(0) - logits[0], logits.softmax(0)[1]])
    return torch.cat([answer, answer * (signs[0, kept.SHARED] > 0.99)])


def is_clear(unbacked, logits):
    """Whether a larger model would seldom answer otherwise. A hint of contradiction is always worth its reading."""
    return ((unbacked < -0.75) | (unbacked > 0.5)) & (logits.softmax(0)[1] < 0.1)


class Heads(nn.Module):
    """Scores each word, and then the statement by its words, the first token and the model's own answer."""

    def __init__(self, width, signs, hidden, dropout, linear=False):
        super().__init__()
        self.bend = nn.Identity() if linear else nn.GELU()
        self.noise = nn.Dropout(dropout)
        self.read = nn.Linear(width, hidden)
        self.read_pair = nn.Linear(2 * width, hidden)
        self.read_signs = nn.Linear(signs + 3, hidden)
        self.word = nn.Conv1d(2 * hidden + signs + 3, 1, 3, padding=1)
        self.mix = nn.Linear(2 * hidden + 2 * signs + 7, hidden)
        self.sentence = nn.Linear(hidden + 2 * signs + 7, 2)

    def forward(self, states, logits, signs):
        """Takes a batch of pairs by rows. Gives the words' scores, and each pair's score and doubt, all in log-odds."""
        words = signs[..., kept.WORD, None]
        own = (logits.log_softmax(-1).clamp(min=-9) / 3)[:, None]
        plain = torch.cat([signs, own.expand(-1, signs.shape[1], -1)], -1)
        pair = self.bend(self.read_pair(self.noise(torch.cat([states[:, 0], masked_mean(states, words)], -1))))
        each = self.bend(self.read(self.noise(states)) + self.read_signs(plain))
        around = torch.cat([each, pair[:, None].expand_as(each), plain], -1) * words
        scores = self.word(around.transpose(1, 2)).transpose(1, 2)
        summary = torch.cat(
            [
                own[:, 0],
                signs[:, 0],
                masked_mean(signs, words),
                masked_max(scores, words) / 2,
                masked_mean(scores.sigmoid(), words),
                (scores.sigmoid() * words).sum(1).log1p(),
                words.sum(1).log1p() - 3,
            ],
            -1,
        )
        mixed = self.bend(self.mix(torch.cat([pair, masked_mean(each, words), summary], -1)))
        return scores[..., 0], self.sentence(torch.cat([mixed, summary], -1))


class Shipped(nn.Module):
    """What Sillok runs: the mean of several heads, moved so that every score is read against zero."""

    def __init__(self, layers, scaling, members, evidence, calibration):
        super().__init__()
        self.members, self.evidence, self.calibration = nn.ModuleList(members), evidence, calibration
        self.register_buffer("layers", torch.tensor(layers))
        self.register_buffer("centre", scaling[0])
        self.register_buffer("spread", scaling[1])

    def forward(self, states, logits, signs):
        states = (states[self.layers].transpose(0, 1).flatten(1) - self.centre) / self.spread
        answers = [member(states[None], logits[None], signs[None]) for member in self.members]
        words, pair = (torch.cat(parts).mean(0) for parts in zip(*answers))
        fitted = self.calibration
        rest = torch.cat([own_answer(logits, signs), torch.ones(1)])
        unbacked = (fitted.verdict * torch.cat([pair[:1], rest])).sum()
        doubt = (fitted.doubt * torch.cat([pair[1:], rest])).sum()
        rows = torch.where(signs[:, kept.WORD] > 0, words - fitted.word_bar, self.evidence(states, signs))
        return torch.cat([unbacked[None], rows[1:]]), doubt, is_clear(unbacked, logits)


class Evidence(nn.Module):
    """Whether a sentence of the passage carries the answer, by itself and against the passage's other sentences."""

    def __init__(self, width, signs):
        super().__init__()
        self.by_states = nn.Linear(width, 1, bias=False)
        self.by_signs = nn.Linear(signs + 2, 1)

    @staticmethod
    def inputs(states, signs):
        lines = signs[:, kept.SENTENCE, None]
        shared = signs[:, kept.SHARED, None]
        count = lines.sum().clamp(min=1)
        behind = shared - (shared * lines).max()
        return states - (states * lines).sum(0) / count, torch.cat([signs, behind, count.log().expand_as(shared)], -1)

    def forward(self, states, signs):
        states, signs = self.inputs(states, signs)
        return (self.by_states(states) + self.by_signs(signs))[:, 0]
