#!/usr/bin/env python3
"""Measures how many of the different words in learners' essays get a meaning.

The corpus is a file of JSON lines with the learner's `text` and its `corrected` form, as the proofreader's scorer
reads it. Words are counted as they are written, so *Haus* and *Häuser* are two, and names count like any other word.
"""

import argparse
import gzip
import json
import re
import subprocess
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")


def words_of(corpus: Path, field: str) -> Counter[str]:
    with gzip.open(corpus, "rt", encoding="utf-8") as lines:
        return Counter(word for line in lines for word in WORD.findall(json.loads(line)[field]))


def look_up(words: list[str], dictionary: Path) -> list[list[str]]:
    """For each word: the word, where its meaning comes from, and the meaning."""
    command = ["cargo", "run", "--quiet", "--package", "fallweise-lookup", "--example", "meanings", str(dictionary)]
    output = subprocess.run(command, cwd=ROOT, input="\n".join(words), stdout=subprocess.PIPE, text=True, check=True)
    return [line.split("\t") for line in output.stdout.splitlines()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--field", default="corrected", help="or `text`, with the learners' misspellings")
    parser.add_argument("--dictionary", type=Path, default=Path("/usr/share/trans/de-en"))
    parser.add_argument("--list", action="store_true", help="print each word with its meaning")
    arguments = parser.parse_args()

    counts = words_of(arguments.corpus, arguments.field)
    rows = look_up(sorted(counts), arguments.dictionary)
    if arguments.list:
        print(*("\t".join(row) for row in rows), sep="\n")
    for source, count in Counter(source for _, source, _ in rows).most_common():
        print(f"{source}: {count / len(rows):.1%}")
    unexplained = [word for word, source, _ in rows if source == "none"]
    running_share = 1 - sum(counts[word] for word in unexplained) / counts.total()
    print(
        f"{1 - len(unexplained) / len(rows):.1%} of {len(rows)} different words, {running_share:.1%} of running words"
    )


if __name__ == "__main__":
    main()
