"""Labels the questions that Sillok asks, adds altered ones, and prints them as JSON Lines.

    python3 bench/grounding/examples.py DATA SPLIT QUESTIONS

SPLIT is what split.py wrote, and QUESTIONS what the Questions benchmark printed for the sets to train on.
"""

import difflib
import json
import re
import sys
from itertools import islice
from pathlib import Path
from random import Random

import alter
import parties

ANSWERS = ("qa", "summary", "data")
HALVED = ("scifact", "fever-symmetric", "expertqa")
ALTERED_CLAIMS = 30
ALTERED_COPIES = 60
OMISSIONS = 160


def rows(path):
    return [json.loads(line) for line in Path(path).read_text().split("\n") if line]


def by_id(path):
    return {row["id"]: row for row in rows(path)}


def marked_words(statement, answer, place, spans):
    """A claim may be reworded to stand alone, so its words are lined up with the answer's. The rest have no label."""
    ours = list(re.finditer(r"\w+", statement))
    theirs = list(re.compile(r"\w+").finditer(answer, place["start"], place["end"]))
    matcher = difflib.SequenceMatcher(None, *([word.group() for word in side] for side in (ours, theirs)), autojunk=False)
    return [
        ours[block.a + i].span()
        for block in matcher.get_matching_blocks()
        for i in range(block.size)
        if overlaps(*theirs[block.b + i].span(), spans)
    ]


def overlaps(start, end, spans):
    return [span for span in spans if span["start"] < end and start < span["end"]]


def from_answers(folder, questions, whole):
    """Only the answers in `whole` give all their claims. The others give as many clean claims as marked ones."""
    answers, gold = by_id(folder / "answers.jsonl"), by_id(folder / "gold.jsonl")
    examples = []
    for question in questions:
        row, place = question["id"].rsplit(".", 1)[0], question["place"]
        spans = overlaps(place["start"], place["end"], gold[row]["spans"])
        examples.append(
            question
            | {
                "group": gold[row]["group"],
                "answer": row if row in whole else None,
                "clean_answer": not gold[row]["spans"],
                "unbacked": bool(spans),
                "marked": marked_words(question["statement"], answers[row]["answer"], place, spans),
            }
        )
    clean = [one for one in examples if not one["answer"] and not one["unbacked"]]
    kept = [one for one in examples if one["answer"] or one["unbacked"]]
    drawn = Random(1).sample(clean, min(len(clean), sum(not one["answer"] for one in kept)))
    return kept + drawn, sum(one["unbacked"] for one in examples) / len(examples)


def from_claims(gold, questions):
    examples = []
    for question in (one for one in questions if one["id"] in gold):
        label = gold[question["id"]]["label"]
        quotes = [evidence["quote"] for evidence in gold[question["id"]].get("evidence", [])]
        carried = [line for line in question["sentences"] if any(line in quote or quote in line for quote in quotes)]
        # Where the search missed all of the evidence, the passage does not deserve the claim's label.
        if label != "supported" or carried or not quotes:
            examples.append(
                question
                | {"group": question["passage"][:40], "label": label, "unbacked": label != "supported", "evidence": carried}
                | ({"marked": []} if label == "supported" else {})
            )
    return examples, sum(one["unbacked"] for one in examples) / len(examples)


def copies(examples, random):
    """A sentence of a source, as a claim about itself and its neighbours."""
    for example in random.sample(examples, len(examples)):
        lines = [line for line in example["sentences"] if re.fullmatch(r"[A-Z][^\n?|*#\[]{35,200}\.", line)]
        if example["set"] != "data" and lines:
            at = random.randrange(len(lines))
            near = " ".join(lines[max(0, at - random.randint(0, 1)) : at + random.randint(1, 2)])
            yield example | {"passage": near, "statement": lines[at], "unbacked": False, "marked": [], "evidence": [lines[at]]}


def altered(originals, each, random, keep_originals):
    originals = list(originals)
    for kind in alter.KINDS:
        made = 0
        for original in random.sample(originals, len(originals)):
            change = kind(original["statement"], original["passage"], random.choice(originals)["passage"], random)
            if change and made < each:
                made += 1
                base = {key: original[key] for key in ("id", "group", "passage")} | {"set": "altered", "from": original["set"]}
                yield base | {"statement": change[0], "unbacked": True, "marked": change[1], "kind": kind.__name__}
                if keep_originals and made % 2:
                    yield base | {"statement": original["statement"], "unbacked": False, "marked": [], "kind": "copy"}


def narrowed(example):
    """The one sentence of its passage that has nearly all of a statement's longer words, if there is one."""
    said = set(re.findall(r"\w{4,}", example["statement"].lower()))
    lines = re.split(r"(?<=[a-z)][.!?]) (?=[A-Z])", example["passage"])
    line = max(lines, key=lambda line: sum(word[:5] in line.lower() for word in said))
    return line if sum(word[:5] in line.lower() for word in said) >= 0.8 * len(said) and len(line) < 400 else ""


def omissions(backed, random):
    """Answers' labellers let a small unbacked detail pass more often than a reader of a report would."""
    for example in random.sample(backed, len(backed)):
        passage = narrowed(example)
        change = example["set"] != "data" and alter.omission(example["statement"], passage, random)
        if change:
            base = {key: example[key] for key in ("id", "group", "statement")} | {"set": "omitted", "from": example["set"]}
            yield base | {"passage": passage, "unbacked": False, "marked": []}
            yield base | {"passage": change[0], "unbacked": True, "marked": change[1]}


def main():
    data, split, questions = Path(sys.argv[1]), Path(sys.argv[2]), rows(sys.argv[3])

    def asked(name):
        return [question for question in questions if question["set"] == name]

    made = [
        from_answers(split / "train" / name, asked(name), by_id(split / "baseline" / name / "gold.jsonl")) for name in ANSWERS
    ]
    made.append(from_answers(data / "answers/wice-words", asked("wice-words"), ()))
    made.append(from_claims(by_id(split / "train/wice/gold.jsonl"), asked("wice")))
    for name in HALVED:
        gold = rows(data / "verification" / name / "gold.jsonl")
        made.append(from_claims({row["id"]: row for row in gold[: len(gold) // 2]}, asked(name)))
    real = [example | {"share": share} for examples, share in made for example in examples]
    random = Random(1)
    backed = [example for example in real if not example["unbacked"]]
    examples = real + [
        *altered(backed, ALTERED_CLAIMS, random, False),
        *altered(copies(real, random), ALTERED_COPIES, random, True),
        *parties.examples([question for question in questions if question["set"] in ("summary", "wice-words")], random),
        *islice(omissions(backed, random), 2 * OMISSIONS),
    ]
    for example in random.sample(examples, len(examples)):
        print(json.dumps({key: value for key, value in example.items() if key != "sentences"}))


if __name__ == "__main__":
    main()
