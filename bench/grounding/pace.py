"""Times whole commands of two builds on the first rows of a set, each in a new ledger, and prints a table's row.

    python3 bench/grounding/pace.py LAUNCHER EARLIER_LAUNCHER SET ROWS

The earlier build need not have `answers`: it gets the claims that this one finds in them, each with its own contexts.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def rows(path):
    return [json.loads(line) for line in path.read_text().split("\n") if line]


def write(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def run(work, launcher, *arguments):
    """Gives the report, the seconds, and the most memory that was resident, in GB."""
    folder = Path(tempfile.mkdtemp(dir=work))
    own = {"SILLOK_HOME": str(folder / "home"), "SILLOK_LEDGER": str(folder / "ledger")}
    start = time.perf_counter()
    process = subprocess.Popen([launcher, *arguments, "--format", "json"], env=os.environ | own, stdout=subprocess.PIPE)
    report = json.load(process.stdout)
    usage = os.wait4(process.pid, 0)[2]
    return report, time.perf_counter() - start, usage.ru_maxrss / 2**20


def check(work, launcher, claims, sources):
    named = {name for claim in claims for name in claim["sources"]}
    given = write(work / "sources.jsonl", [source for source in sources if source["id"] in named])
    return run(work, launcher, "check", write(work / "claims.jsonl", claims), "--sources", given)


def as_claims(answers, report):
    contexts = {row["id"]: {f"{row['id']}-{at}": text for at, text in enumerate(row["contexts"])} for row in answers}
    claims = [
        {"id": claim["id"], "text": claim["text"], "sources": list(contexts[answer["id"]])}
        for answer in report["answers"]
        for claim in answer["claims"]
    ]
    return claims, [{"id": name, "text": text} for own in contexts.values() for name, text in own.items()]


def main(launcher, earlier, folder, count):
    folder = Path(folder)
    with tempfile.TemporaryDirectory() as work:
        work = Path(work)
        if (folder / "answers.jsonl").exists():
            answers = rows(folder / "answers.jsonl")[: int(count)]
            report, seconds, memory = run(work, launcher, "answers", write(work / "answers.jsonl", answers))
            claims, sources = as_claims(answers, report)
        else:
            claims, sources = rows(folder / "claims.jsonl")[: int(count)], rows(folder / "sources.jsonl")
            _, seconds, memory = check(work, launcher, claims, sources)
        _, before, _ = check(work, earlier, claims, sources)
    size = len(claims)
    print(f"| `{folder.name}` | {size} | {size / seconds:.2f} | {size / before:.2f} | {before / seconds:.1f} | {memory:.2f} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
