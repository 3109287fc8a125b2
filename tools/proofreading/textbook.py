"""Scores a proofreader on sentences with one textbook mistake or none: textbook.py FILE [--errors] -- COMMAND...

A line of FILE has the sentence as "text", and each of its right forms in "right". The last line printed is JSON.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

from score_corpus import Row, ask, proposed


def outcome_of(row: Row, mistakes: list[Row]) -> str:
    proposal = proposed(row["text"], mistakes)
    is_changed = proposal != row["text"]
    if row["text"] in row["right"]:
        return "right, but corrected" if is_changed else "right, but marked" if mistakes else "right, and left"
    if is_changed:
        return "mended" if proposal in row["right"] else "wrongly mended"
    return "only marked" if mistakes else "missed"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--errors", action="store_true", help="print each sentence that does not end right")
    parser.add_argument("command", nargs="+")
    arguments = parser.parse_args()
    rows = [json.loads(line) for line in arguments.file.read_text(encoding="utf-8").splitlines()]
    outcomes: Counter[str] = Counter()
    for row, mistakes in zip(rows, ask(arguments.command, [row["text"] for row in rows]), strict=True):
        outcome = outcome_of(row, mistakes)
        outcomes[outcome] += 1
        if arguments.errors and outcome not in ("mended", "right, and left"):
            print(f"{outcome}: {row['text']} -> {proposed(row['text'], mistakes)}")
    print(json.dumps(dict(outcomes.most_common())))


if __name__ == "__main__":
    main()
