"""Scores the recogniser on synthetic sentences, a person's words and noise: score_speech.py [--only SET…]

FALLWEISE_RECOGNISER chooses the model. Each set prints one JSON line.
"""

import argparse
import json
import random
import re
import shlex
import subprocess
import tempfile
import time
import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parents[2]
CONTENT = ROOT / "services/exercises/content"
HUMAN_SOUNDS = Path("/usr/share/ktuberling/sounds/de")
SAMPLE_SIZE = 30
NOISES = [
    "anullsrc",
    "anoisesrc=seed=2:a=0.01",
    "anoisesrc=seed=2:c=brown",
    "sine=f=50",
    "anoisesrc=seed=2:c=pink,tremolo=f=3:d=1",
    "anoisesrc=seed=2:c=brown,tremolo=f=0.5:d=1",
    "anoisesrc=seed=2,bandpass=f=900,tremolo=f=5:d=1",
    "sine=f=330,vibrato=f=4,tremolo=f=1:d=1",
    "aevalsrc='0.3*sin(2*PI*t*(200+100*floor(mod(3*t,4))))*exp(-6*mod(t,1/3))'",
    "aevalsrc='(random(0)-0.5)*exp(-14*mod(t,0.7))'",
    "aevalsrc='0.3*(2*mod(120*t,1)-1)*gt(sin(4*t),0)'",
    "aevalsrc='0.5*sin(2*PI*90*t)*exp(-10*mod(t,0.5))'",
]

Figures = dict[str, float]


@dataclass
class Comparison:
    understood: list[bool]
    other_words: list[bool]
    nearest: list[int]


@dataclass
class Bench:
    folder: Path
    transcribe_command: list[str]
    compare_command: list[str]

    def transcribe(self, files: list[Path]) -> list[str]:
        output = subprocess.check_output([*self.transcribe_command, *files], text=True)
        return [json.loads(line)["text"] for line in output.splitlines()]

    def hear(self, sentences: list[str]) -> list[str]:
        files = [self.folder / f"{number}.wav" for number in range(len(sentences))]
        for sentence, file in zip(sentences, files, strict=True):
            command = ["espeak-ng", "-v", "de", "-s", "140", "--stdin", "-w", str(file)]
            subprocess.run(command, input=sentence, text=True, check=True)
        return self.transcribe(files)

    def compare(self, candidates: list[list[str]], texts: list[str]) -> list[Comparison]:
        queries = [{"sentences": sentences, "text": text} for sentences, text in zip(candidates, texts, strict=True)]
        output = subprocess.check_output(self.compare_command, input="\n".join(map(json.dumps, queries)), text=True)
        return [Comparison(**json.loads(line)) for line in output.splitlines()]


def files_of(pattern: str) -> list[dict[str, Any]]:
    return [tomllib.loads(file.read_text()) for file in sorted(CONTENT.glob(pattern))]


def sample(items: list[Any]) -> list[Any]:
    return random.Random(1).sample(items, SAMPLE_SIZE)


def words_of(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


def edits(said: list[str], heard: list[str]) -> int:
    row = list(range(len(heard) + 1))
    for word in said:
        above = row
        row = [above[0] + 1]
        for index, other in enumerate(heard):
            row.append(min(row[index] + 1, above[index + 1] + 1, above[index] + (word != other)))
    return row[-1]


def sentences(bench: Bench) -> Figures:
    said = sample([entry["de"] for file in files_of("sayings/say-*.toml") for entry in file["sentence"]])
    started = time.monotonic()
    heard = bench.hear(said)
    seconds = time.monotonic() - started
    errors = sum(edits(words_of(sentence), words_of(text)) for sentence, text in zip(said, heard, strict=True))
    comparisons = bench.compare([[sentence] for sentence in said], heard)
    return {
        "word_errors": round(errors / sum(len(words_of(sentence)) for sentence in said), 3),
        "wholly_understood": sum(comparison.understood[0] for comparison in comparisons),
        "seconds_each": round(seconds / len(said), 2),
    }


def human_words(bench: Bench) -> Figures:
    labels = tomllib.loads((Path(__file__).parent / "human_words.toml").read_text())
    heard = bench.transcribe([HUMAN_SOUNDS / f"{name}.ogg" for name in labels])
    pairs = zip(labels.values(), heard, strict=True)
    right = sum(words_of(text) in map(words_of, names) for names, text in pairs)
    return {"words": len(labels), "right": right, "nothing_heard": heard.count("")}


def sound_pairs(bench: Bench) -> Figures:
    """One sentence of a pair is said, and compared with both."""
    pairs = []
    for file in files_of("sayings/sounds-*.toml"):
        texts = [entry["de"] for entry in file["sentence"]]
        pairs += [[text, texts[index ^ 1]] for index, text in enumerate(texts)]
    pairs = sample(pairs)
    comparisons = bench.compare(pairs, bench.hear([said for said, _ in pairs]))
    return {
        "said_one_understood": sum(comparison.understood[0] for comparison in comparisons),
        "other_one_understood": sum(comparison.understood[1] for comparison in comparisons),
    }


@dataclass
class Turn:
    right: list[str]
    wrong: list[str]


def turns() -> list[Turn]:
    def replies(turn: dict[str, Any], kind: str) -> list[str]:
        return [turn.get("complete", "{gap}").replace("{gap}", reply["de"]) for reply in turn[kind]]

    entries = [turn for file in files_of("conversations/*.toml") for turn in file["turn"]]
    return [Turn(replies(turn, "right"), replies(turn, "wrong")) for turn in entries]


def picks(bench: Bench, chosen: list[Turn], said: list[str]) -> Figures:
    """What a conversation would count."""
    figures: Figures = {"as_right": 0, "as_wrong": 0, "not_counted": 0}
    comparisons = bench.compare([turn.right + turn.wrong for turn in chosen], bench.hear(said))
    for turn, comparison in zip(chosen, comparisons, strict=True):
        is_counted = len(comparison.nearest) == 1 and not comparison.other_words[comparison.nearest[0]]
        if not is_counted:
            figures["not_counted"] += 1
        else:
            figures["as_right" if comparison.nearest[0] < len(turn.right) else "as_wrong"] += 1
    return figures


def right_replies(bench: Bench) -> Figures:
    chosen = sample(turns())
    return picks(bench, chosen, [turn.right[0] for turn in chosen])


def wrong_replies(bench: Bench) -> Figures:
    chosen = sample(turns())
    return picks(bench, chosen, [turn.wrong[0] for turn in chosen])


@dataclass
class WrongEnding:
    sentence: str
    said: str
    right: str


def wrong_ending(right: str, wrong: str) -> WrongEnding | None:
    if len(words_of(right)) != len(words_of(wrong)):
        return None
    pairs = zip(words_of(right), words_of(wrong), strict=True)
    match [(one, other) for one, other in pairs if one != other]:
        case [(one, other)] if re.sub("e?[mnrs]?$", "", one) == re.sub("e?[mnrs]?$", "", other):
            return WrongEnding(wrong, said=other, right=one)
        case _:
            return None


def endings(bench: Bench) -> Figures:
    """A reply is said with one wrong ending."""
    found = (wrong_ending(turn.right[0], wrong) for turn in turns() for wrong in turn.wrong)
    chosen = sample([ending for ending in found if ending])
    figures: Figures = {"kept": 0, "mended": 0, "misheard": 0}
    for ending, text in zip(chosen, bench.hear([ending.sentence for ending in chosen]), strict=True):
        heard = words_of(text)
        said = words_of(ending.sentence)
        if heard.count(ending.said) >= said.count(ending.said):
            figures["kept"] += 1
        else:
            figures["mended" if heard.count(ending.right) > said.count(ending.right) else "misheard"] += 1
    return figures


def noises(bench: Bench) -> Figures:
    files = [bench.folder / f"{number}.wav" for number in range(len(NOISES))]
    for source, file in zip(NOISES, files, strict=True):
        subprocess.run(["ffmpeg", "-v", "error", "-y", "-f", "lavfi", "-i", source, "-t", "4", file], check=True)
    return {"noises": len(NOISES), "with_words": sum(map(bool, bench.transcribe(files)))}


SETS: list[Callable[[Bench], Figures]] = [
    sentences,
    human_words,
    sound_pairs,
    right_replies,
    wrong_replies,
    endings,
    noises,
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--only", nargs="+", choices=[measure.__name__ for measure in SETS])
    parser.add_argument("--transcribe", type=shlex.split, default=[str(ROOT / "fallweise"), "transcribe"])
    parser.add_argument("--compare", type=shlex.split, default=[str(ROOT / "fallweise"), "compare-heard"])
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), arguments.transcribe, arguments.compare)
        for measure in SETS:
            if not arguments.only or measure.__name__ in arguments.only:
                print(json.dumps({"set": measure.__name__, **measure(bench)}), flush=True)


if __name__ == "__main__":
    main()
