"""Counts a proofreader's false alarms in Fallweise's own texts: own_texts.py [--errors] -- COMMAND...

It reads the texts, dictations, conversations and model answers, none of which the model was trained on.
The last line printed is JSON.
"""

import argparse
import json
import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from score_corpus import ask, proposed

CONTENT = Path(__file__).resolve().parents[2] / "services/exercises/content"
# `{dem Bus|dative preposition mit}` in a dictation.
MARKED_PHRASE = re.compile(r"\{([^|}]*)[^}]*\}")
# A salutation and the sentence after it are one.
LINE_BREAK = re.compile(r"(?<![,\n])\n+")
SENTENCE_END = re.compile(r"(?<=[a-zäöüß]{2}[.!?]) (?=[A-ZÄÖÜ„])")


def files_in(folder: str) -> Iterator[dict[str, Any]]:
    for path in sorted((CONTENT / folder).glob("*.toml")):
        yield tomllib.loads(path.read_text(encoding="utf-8"))


def passages() -> Iterator[str]:
    yield from (text["text"] for text in files_in("texts"))
    yield from (task["model_answer"] for task in files_in("writing"))
    for dictation in files_in("dictations"):
        yield from (sentence["de"] for sentence in dictation["sentence"])
    for conversation in files_in("conversations"):
        for turn in conversation["turn"]:
            yield turn["says"]
            # Other replies only fill a gap.
            yield from (reply["de"] for reply in turn.get("right", []) if reply["de"].endswith((".", "!", "?")))


def sentences() -> list[str]:
    lines = (line for passage in passages() for line in LINE_BREAK.split(MARKED_PHRASE.sub(r"\1", passage).strip()))
    return [" ".join(sentence.split()) for line in lines for sentence in SENTENCE_END.split(line)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--errors", action="store_true", help="print each sentence with a finding")
    parser.add_argument("command", nargs="+")
    arguments = parser.parse_args()
    texts = sentences()
    tally = {"sentences": len(texts), "corrected": 0, "only marked": 0}
    for text, mistakes in zip(texts, ask(arguments.command, texts), strict=True):
        if not mistakes:
            continue
        proposal = proposed(text, mistakes)
        tally["only marked" if proposal == text else "corrected"] += 1
        if arguments.errors:
            places = [(text[slice(*mistake["span"])], mistake["correction"]) for mistake in mistakes]
            print(text, places)
    print(json.dumps(tally))


if __name__ == "__main__":
    main()
