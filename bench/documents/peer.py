"""Reads each file with trafilatura or pypdf, and prints its text, title, date and least processor time as JSON Lines."""

import io
import json
import logging
import sys
import time
from pathlib import Path

import pypdf
import trafilatura

ROUNDS = 10


def read(suffix, data):
    if suffix == ".pdf":
        return "\n".join(page.extract_text() for page in pypdf.PdfReader(io.BytesIO(data)).pages), None, None
    page = suffix == ".html" and trafilatura.bare_extraction(data, with_metadata=True, include_comments=False)
    return (page.text, page.title, page.date) if page else ("", None, None)


logging.disable()
for path in map(Path, sys.argv[1:]):
    data, times = path.read_bytes(), []
    for _ in range(ROUNDS):
        start = time.process_time()
        text, title, date = read(path.suffix, data)
        times.append(time.process_time() - start)
    print(json.dumps({"text": text, "title": str(title), "date": str(date), "seconds": min(times)}))
