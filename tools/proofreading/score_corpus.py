#!/usr/bin/env python3
"""Score a proofreader on learners' sentences: score_corpus.py GOLD.jsonl[.gz] [--errors] -- COMMAND...

COMMAND reads one text a line and writes one JSON line for each:
{"mistakes": [{"span": [start, end], "correction": "..."}]}. Offsets count code points, the end is exclusive, and
spans do not overlap. The correction replaces the span as it stands, so it carries the spaces that it needs.
A mistake without a correction counts for detection only.

Text, gold and proposal are compared token by token, so the width of a span does not matter.
  detection     tokens that need a change; a missing token counts on the one after it
  correction    single-token edits that equal the gold's
  false alarms  corrected sentences in which the command still finds a mistake
The last line printed is JSON.
"""

from __future__ import annotations

import argparse
import difflib
import gzip
import json
import re
import subprocess
import sys
from collections import Counter
from typing import Any

TOKEN = re.compile(r"\w+(?:[-'’]\w+)*|[^\w\s]")
Row = dict[str, Any]
# The source token's index, whether it is replaced (or something is put before it), and the new token.
Change = tuple[int, bool, str]


def changes(text: str, other: str) -> Counter[Change]:
    old, new = TOKEN.findall(text), TOKEN.findall(other)
    found: Counter[Change] = Counter()
    for tag, i1, i2, j1, j2 in difflib.SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if tag != "equal":
            found.update(align(old[i1:i2], new[j1:j2], i1))
    return found


def align(old: list[str], new: list[str], offset: int) -> list[Change]:
    """The cheapest edits from old to new, pairing words that look alike."""
    best: dict[tuple[int, int], tuple[float, list[Change]]] = {(0, 0): (0.0, [])}
    for i in range(len(old) + 1):
        for j in range(len(new) + 1):
            ways = []
            if i and j:
                likeness = difflib.SequenceMatcher(None, old[i - 1].lower(), new[j - 1].lower()).ratio()
                cost, made = best[i - 1, j - 1]
                same = old[i - 1] == new[j - 1]
                ways.append(
                    (cost, made) if same else (cost + 1.9 - likeness, [*made, (offset + i - 1, True, new[j - 1])])
                )
            if i:
                ways.append((best[i - 1, j][0] + 1, [*best[i - 1, j][1], (offset + i - 1, True, "")]))
            if j:
                ways.append((best[i, j - 1][0] + 1, [*best[i, j - 1][1], (offset + i, False, new[j - 1])]))
            if ways:
                best[i, j] = min(ways, key=lambda way: way[0])
    return best[len(old), len(new)][1]


def covered(text: str, span: list[int]) -> set[int]:
    tokens = list(TOKEN.finditer(text))
    inside = {at for at, token in enumerate(tokens) if token.start() < span[1] and token.end() > span[0]}
    return inside or {sum(token.end() <= span[0] for token in tokens)}


def proposed(text: str, mistakes: list[Row]) -> str:
    for mistake in sorted(mistakes, key=lambda mistake: mistake["span"])[::-1]:
        if mistake.get("correction") is not None:
            text = text[: mistake["span"][0]] + mistake["correction"] + text[mistake["span"][1] :]
    return text


def ask(command: list[str], texts: list[str]) -> list[list[Row]]:
    done = subprocess.run(command, input="\n".join(texts) + "\n", stdout=subprocess.PIPE, encoding="utf-8", check=True)
    replies = [json.loads(line).get("mistakes", []) for line in done.stdout.split("\n") if line]
    if len(replies) != len(texts):
        sys.exit(f"{len(replies)} replies to {len(texts)} lines")
    return replies


def figures(hit: int, made: int, wanted: int) -> dict[str, float]:
    precision, recall = hit / max(made, 1), hit / max(wanted, 1)
    score = 1.25 * precision * recall / (0.25 * precision + recall) if hit else 0.0
    return {"precision": round(precision, 3), "recall": round(recall, 3), "f05": round(score, 3)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("gold")
    parser.add_argument("--errors", action="store_true", help="print each sentence with a proposal that the gold lacks")
    parser.add_argument("command", nargs="+")
    arguments = parser.parse_args()
    with (gzip.open if arguments.gold.endswith(".gz") else open)(arguments.gold, "rt", encoding="utf-8") as file:
        gold = [json.loads(line) for line in file]

    replies = ask(arguments.command, [row["text"] for row in gold] + [row["corrected"] for row in gold])
    tally: Counter[str] = Counter()
    kinds: Counter[str] = Counter()
    noticed: Counter[str] = Counter()
    for row, mistakes in zip(gold, replies[: len(gold)], strict=True):
        text, proposal = row["text"], proposed(row["text"], mistakes)
        wanted, made = changes(text, row["corrected"]), changes(text, proposal)
        faulty, marked = {change[0] for change in wanted}, {change[0] for change in made}
        marked = marked.union(*(covered(text, m["span"]) for m in mistakes if m.get("correction") is None))
        tally.update(found=len(faulty & marked), marked=len(marked), faulty=len(faulty))
        tally.update(mended=(wanted & made).total(), made=made.total(), wanted=wanted.total())
        for edit in row["edits"]:
            kinds[edit["type"]] += 1
            noticed[edit["type"]] += bool(covered(text, edit["span"]) & marked)
        if arguments.errors and made - wanted:
            print(f"text  {text}\ngold  {row['corrected']}\nyours {proposal}\n")

    for kind, count in kinds.most_common(16):
        print(f"{kind:12} {noticed[kind] / count:4.0%} of {count} noticed")
    summary = {
        "detection": figures(tally["found"], tally["marked"], tally["faulty"]),
        "correction": figures(tally["mended"], tally["made"], tally["wanted"]),
        "false_alarms": round(sum(map(bool, replies[len(gold) :])) / len(gold), 3),
    }
    print(json.dumps(summary))


if __name__ == "__main__":
    main()
