"""Times a running proofreader on learners' texts of 100 words: speed.py GOLD.jsonl.gz -- COMMAND...

The texts are the file's sentences in their order, mistakes included. The last line printed is JSON.
"""

import argparse
import gzip
import json
import statistics
import subprocess
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

WORDS = 100
TEXTS = 20


def texts_of(file: Path) -> Iterator[str]:
    words: list[str] = []
    for line in gzip.decompress(file.read_bytes()).splitlines():
        words += json.loads(line)["text"].split()
        if len(words) >= WORDS:
            yield " ".join(words[:WORDS])
            words = []


def seconds_for(text: str, proofreader: subprocess.Popen[str]) -> float:
    assert proofreader.stdin and proofreader.stdout
    started = time.monotonic()
    print(text, file=proofreader.stdin, flush=True)
    proofreader.stdout.readline()
    return round(time.monotonic() - started, 2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("gold", type=Path)
    parser.add_argument("command", nargs="+")
    arguments = parser.parse_args()
    with subprocess.Popen(
        arguments.command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
    ) as program:
        to_start = seconds_for("Guten Tag!", program)
        times = [seconds_for(text, program) for text in islice(texts_of(arguments.gold), TEXTS)]
    print(json.dumps({"start": to_start, "median": statistics.median(times), "slowest": max(times)}))


if __name__ == "__main__":
    main()
