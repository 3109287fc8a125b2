"""Prints the public word lists as lines of `kind, form, detail`, for `fallweise-train lexicon`."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import word_lists

WIKTIONARY_CASES = ["nominativ", "akkusativ", "dativ", "genitiv"]
MORPHY_CASES = ["NOM", "AKK", "DAT", "GEN"]
GENDERS = {"m": 0, "f": 1, "n": 2}
PLURAL = 3
MORPHY_TENSES = {"PRÄ": "present", "PRT": "past", "KJ1": "subjunctive", "KJ2": "subjunctive"}
# Morphy counts persons from 1 to 3 in each number. Ours run from 0 (ich) to 5 (sie, plural).
PERSON_OFFSETS = {"S": -1, "P": 2}


class Line(NamedTuple):
    kind: str
    form: str
    detail: str = ""


def noun_line(form: str, case: int, gender: int) -> Line:
    """The detail is the cell, 4 × case + gender, with the plural as a fourth gender."""
    return Line("noun", form, str(4 * case + gender))


def wiktionary(row: dict[str, str]) -> Iterator[Line]:
    if "adjektivische" in row["pos"]:
        # A noun that declines like an adjective: "Angestellter" gives "Angestellt".
        yield Line("adjective", row["lemma"].removesuffix("r").removesuffix("s").removesuffix("e"))
        return
    if word_lists.is_name(row):
        is_place = "Toponym" in row["pos"]
        yield Line("place" if is_place else "name", row["lemma"])
        if not is_place:
            return
    for variant in word_lists.VARIANT_SUFFIXES:
        gender = GENDERS.get(row.get(f"genus{variant}") or row["genus"] or row["genus 1"])
        for case, case_name in enumerate(WIKTIONARY_CASES):
            for number, column in (("singular", gender), ("plural", PLURAL)):
                form = row[f"{case_name} {number}{variant}"]
                if form and column is not None:
                    yield noun_line(form, case, column)


def morphy_noun(table: Any) -> Iterator[Line]:
    gender = GENDERS.get(table.get("G", "").lower())
    for case, case_name in enumerate(MORPHY_CASES):
        for number, column in (("SIN", gender), ("PLU", PLURAL)):
            form = table.get(case_name, {}).get(number)
            if form and column is not None:
                yield noun_line(form, case, column)


def morphy_verb(infinitive: str, table: Any) -> Iterator[Line]:
    yield Line("infinitive", infinitive, infinitive)
    for tense, kind in MORPHY_TENSES.items():
        for number, offset in PERSON_OFFSETS.items():
            for person, form in table.get(tense, {}).get(number, {}).items():
                # A separable verb's form has two parts: ["steht", "auf"] gives "aufsteht".
                joined = form if isinstance(form, str) else "".join(reversed(form))
                yield Line(f"{kind}-{int(person) + offset}", joined, infinitive)
    if isinstance(imperative := table.get("IMP", {}).get("S"), str):
        yield Line("imperative", imperative, infinitive)
    for participle in table.get("PA2", []):
        yield Line("participle", participle, infinitive)
    if isinstance(zu_infinitive := table.get("EIZ"), str):
        yield Line("zu-infinitive", zu_infinitive, infinitive)


def lines(cache: Path) -> Iterator[Line]:
    in_wiktionary = set()
    for row in word_lists.wiktionary_rows(cache):
        for line in wiktionary(row):
            if line.kind in ("noun", "adjective"):
                in_wiktionary.add(row["lemma"])
            yield line
    # Morphy has one gender for each noun and more errors, so it only fills gaps.
    for noun, table in word_lists.read_morphy(cache, "words").items():
        if noun not in in_wiktionary:
            yield from morphy_noun(table)
    for verb, table in word_lists.read_morphy(cache, "verbs").items():
        yield from morphy_verb(verb, table)
    for adjective in word_lists.read_morphy(cache, "adjectives"):
        yield Line("adjective", adjective)


def main() -> None:
    cache = Path(__file__).parent.parent / "target" / "word-lists"
    cache.mkdir(parents=True, exist_ok=True)
    sys.stdout.writelines("\t".join(line) + "\n" for line in lines(cache) if " " not in line.form)


if __name__ == "__main__":
    main()
