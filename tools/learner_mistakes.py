#!/usr/bin/env python3
"""Counts which small words and which endings learners confuse, and prints `libs/german/data/learner-mistakes.txt`.

The corpus is a file of JSON lines with the learner's `text` and its `edits`, as `proofreading/from_m2.py` writes it.
"""

import argparse
import gzip
import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

HEADER = """\
# How often learners wrote one small word or ending for another, in the training part of Falko-MERLIN.
# right | written | count"""
ENDINGS = ("est", "st", "em", "en", "er", "es", "et", "e", "n", "s", "t", "")
MIN_STEM_LETTERS = 3
MIN_COUNT = 3
SMALL_WORD_TYPES = ("DET", "PRON", "ADP", "AUX", "CONJ", "SCONJ", "PART")


class Confusion(NamedTuple):
    right: str
    written: str


def of_endings(words: Confusion) -> Confusion | None:
    """The two endings after the shortest stem that both words share."""
    for ending in ENDINGS:
        stem = words.right.removesuffix(ending)
        is_stem = words.right.endswith(ending) and len(stem) >= MIN_STEM_LETTERS
        if is_stem and words.written.startswith(stem) and words.written[len(stem) :] in ENDINGS:
            return Confusion(f"-{ending}", f"-{words.written[len(stem) :]}")
    return None


def confusions_in(line: str) -> Iterator[Confusion]:
    sentence = json.loads(line)
    for edit in sentence["edits"]:
        start, end = edit["span"]
        words = Confusion(edit["to"].lower(), sentence["text"][start:end].lower())
        if not (words.right.isalpha() and words.written.isalpha()) or words.right == words.written:
            continue
        is_small_word = edit["type"].split(":")[1] in SMALL_WORD_TYPES
        if is_small_word:
            yield words
        elif endings := of_endings(words):
            yield endings


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    with gzip.open(parser.parse_args().corpus, "rt", encoding="utf-8") as lines:
        counts = Counter(confusion for line in lines for confusion in confusions_in(line))
    print(HEADER)
    for confusion, count in sorted(counts.items(), key=lambda entry: (entry[0].right, -entry[1], entry[0].written)):
        if count >= MIN_COUNT:
            print(confusion.right, confusion.written, count, sep=" | ")


if __name__ == "__main__":
    main()
