"""Gathers the sentences for training into one folder: sources.py TRAIN.jsonl.gz PUBLIC.txt FOLDER < SAMPLE.jsonl

SAMPLE is the output of `./fallweise sample`. Fallweise's texts, dictations, conversations and model answers stay out,
since they measure false alarms.
"""

import gzip
import json
import random
import re
import sys
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
# These set the thresholds, so that `dev` only measures.
HELD_OUT_SENTENCES = 1000
SENTENCES_OF_A_FRAME = 2
# A mark of the analyzer's written sentences: `Salz/D`.
ROLE_MARK = re.compile(r"/[A-Z]+\b")
MAX_PUBLIC_WORDS = 18
SEED = 1


def drill_sentences(sample: Iterable[str], rng: random.Random) -> list[str]:
    by_frame: dict[str, list[str]] = {}
    for line in sample:
        question = json.loads(line)
        exercise, frame, *_ = question["id"].split("/")
        is_drill = (ROOT / f"services/exercises/content/exercises/{exercise}.toml").exists()
        if is_drill and question["solution"].endswith((".", "!", "?")):
            by_frame.setdefault(f"{exercise}/{frame}", []).append(question["solution"])
    return [
        sentence for frame in by_frame.values() for sentence in rng.sample(frame, min(len(frame), SENTENCES_OF_A_FRAME))
    ]


def written_sentences() -> list[str]:
    files = sorted([*ROOT.glob("libs/analysis/data/written/*.txt"), *ROOT.glob("libs/proofreading/data/right/*.txt")])
    return [ROLE_MARK.sub("", line) for file in files for line in file.read_text(encoding="utf-8").splitlines()]


def write_lines(file: Path, lines: Iterable[str]) -> None:
    file.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")


def main() -> None:
    train_file, public_file, folder = map(Path, sys.argv[1:])
    rng = random.Random(SEED)
    learners = gzip.decompress(train_file.read_bytes()).decode().splitlines()
    rng.shuffle(learners)
    write_lines(folder / "held-out.jsonl", learners[:HELD_OUT_SENTENCES])
    write_lines(folder / "learners.jsonl", learners[HELD_OUT_SENTENCES:])
    write_lines(folder / "everyday.txt", written_sentences() + drill_sentences(sys.stdin, rng))
    public = public_file.read_text(encoding="utf-8").splitlines()
    write_lines(folder / "public.txt", (line for line in public if len(line.split()) <= MAX_PUBLIC_WORDS))


if __name__ == "__main__":
    main()
