"""Measures `coherence` on prose, with whole commands, each in a new ledger.

    python3 bench/prose/measure.py gold FOLDER           # sources.jsonl, and gold.jsonl with pairs of `sources`
    python3 bench/prose/measure.py summaries FOLDER ROWS # the first answers that have a marked conflict
    python3 bench/prose/measure.py growth SENTENCES      # all about one subject, and then ten times as many
"""

import sys
import tempfile
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).parents[1] / "grounding"))
from pace import rows, run, write  # noqa: E402

LAUNCHER = str(Path(__file__).resolve().parents[2] / "sillok")


def scan(work, launcher, sources, *options):
    return run(work, launcher, "coherence", "--sources", write(work / "sources.jsonl", sources), *options)


def gold(work, launcher, folder):
    known = [set(row["sources"]) for row in rows(Path(folder) / "gold.jsonl")]
    report, seconds, memory = scan(work, launcher, rows(Path(folder) / "sources.jsonl"))
    firm = [set(finding["sources"]) for finding in report["findings"] if not finding["requires"]]
    conditional = [set(finding["sources"]) for finding in report["findings"] if finding["requires"]]
    for name, half in (("even", known[::2]), ("odd", known[1::2])):
        print(f"{name} rows: {sum(any(pair <= found for found in firm) for pair in half)} of {len(half)}")
    for name, findings in (("other findings", firm), ("other conditional ones", conditional)):
        print(f"{name}: {sum(not any(pair <= found for pair in known) for found in findings)}")
    print(f"{report['pairs']['compared']} pairs, {seconds:.0f} s, {memory:.2f} GB")


def summaries(work, launcher, folder, count):
    """All in one run, as an analyst's folder would be. A span counts if a finding sets its sentence against its own article."""
    answers = {row["id"]: row for row in rows(Path(folder) / "answers.jsonl")}
    marked = [row for row in rows(Path(folder) / "gold.jsonl") if any(span["kind"] == "conflict" for span in row["spans"])]
    marked = marked[: int(count)]
    texts = {row["id"]: answers[row["id"]]["answer"] for row in marked}
    texts |= {row["group"]: "\n\n".join(answers[row["id"]]["contexts"]) for row in marked}
    report, _, _ = scan(work, launcher, [{"id": name, "text": text} for name, text in texts.items()])
    spans = [(row, span) for row in marked for span in row["spans"] if span["kind"] == "conflict"]
    found = sum(
        any(
            quote["source"] == row["id"] and quote["start"] < span["end"] and span["start"] < quote["end"]
            for finding in report["findings"]
            if row["group"] in finding["sources"]
            for side in finding["statements"]
            for quote in side["claims"]
        )
        for row, span in spans
    )
    print(f"{found} of {len(spans)} spans in {len(marked)} summaries; {len(report['findings'])} findings")


def growth(work, launcher, count):
    random = Random(1)
    things = "berths cranes pilots tugs sheds buoys lamps gates pumps winches".split()
    kinds = "old new red green tall small heavy spare".split()
    for size in (int(count), 10 * int(count)):
        lines = [f"Orlow Harbour has {random.randrange(2, 9999)} {random.choice(kinds)} {random.choice(things)}." for _ in range(size)]
        sources = [{"id": f"s{at}", "text": " ".join(lines[at : at + 10])} for at in range(0, size, 10)]
        report, seconds, memory = scan(work, launcher, sources, "--model", "fast")
        print(f"{size} sentences: {report['pairs']['compared']} pairs, {seconds:.1f} s, {memory:.2f} GB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        {"gold": gold, "summaries": summaries, "growth": growth}[sys.argv[1]](Path(scratch), LAUNCHER, *sys.argv[2:])
