"""Writes the first rows of a set as claims that name their sources, which is all that a bare model can take.

    python3 bench/accuracy/named.py LAUNCHER SET ROWS FOLDER

An answer's claims name its contexts. A claim of a pool names the sources of its gold evidence, or is left out.
"""

import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "grounding"))
from pace import as_claims, rows, run, write


def main(launcher, given, count, folder):
    given, folder = Path(given), Path(folder)
    if (given / "answers.jsonl").exists():
        answers = rows(given / "answers.jsonl")[: int(count)]
        with tempfile.TemporaryDirectory() as work:
            report = run(work, launcher, "answers", write(Path(work, "answers.jsonl"), answers), "--model", "fast")[0]
        claims, sources = as_claims(answers, report)
    else:
        cited = {row["id"]: {quote["source"] for quote in row.get("evidence", [])} for row in rows(given / "gold.jsonl")}
        claims = [row | {"sources": sorted(cited[row["id"]])} for row in rows(given / "claims.jsonl") if cited[row["id"]]]
        claims, sources = claims[: int(count)], rows(given / "sources.jsonl")
    folder.mkdir(parents=True)
    write(folder / "claims.jsonl", claims)
    write(folder / "sources.jsonl", sources)
    print(len(claims))


if __name__ == "__main__":
    main(*sys.argv[1:])
