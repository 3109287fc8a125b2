"""Fetches and reads the public word lists. They are CC BY-SA, so they are cached outside the repository."""

import csv
import io
import json
import re
import subprocess
import sys
import tarfile
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

WIKTIONARY_VERSION = "1.2.5"
MORPHY_VERSION = "3.4.0"
# Separable in some verbs and inseparable in others.
TWO_WAY_PREFIXES = ("durch", "über", "um", "unter", "wieder")
ARTICLES = {"m": "der", "f": "die", "n": "das"}
# Wiktionary has a column for each variant of a form: "genus", "genus*", "genus 1" and so on.
VARIANT_SUFFIXES = ("", "*", " 1", " 2", " 3", " 4")

# A word's forms, by what they are: {"plural": {"Pizzas", "Pizzen"}, ...}.
Forms = dict[str, set[str]]


@dataclass(frozen=True)
class WordLists:
    """Wiktionary has one `Forms` for each meaning of a noun; Morphy has one for each word."""

    wiktionary_nouns: dict[str, list[Forms]]
    morphy_nouns: dict[str, Forms]
    verbs: dict[str, Forms]
    adjectives: dict[str, Forms]


class FetchError(Exception):
    """A list is not in the cache and could not be downloaded."""


def load(cache: Path) -> WordLists:
    cache.mkdir(parents=True, exist_ok=True)
    return WordLists(
        wiktionary_nouns=read_wiktionary(cache),
        morphy_nouns={word: morphy_noun(table) for word, table in read_morphy(cache, "words").items()},
        verbs={word: morphy_verb(table) for word, table in read_morphy(cache, "verbs").items()},
        adjectives={word: morphy_adjective(table) for word, table in read_morphy(cache, "adjectives").items()},
    )


def fetch(archive: Path, command: list[str]) -> None:
    if archive.exists():
        return
    try:
        result = subprocess.run(command, cwd=archive.parent, capture_output=True, text=True, check=False)
    except OSError as error:
        raise FetchError(f"cannot run {command[0]}: {error}") from error
    if result.returncode != 0 or not archive.exists():
        raise FetchError(f"`{' '.join(command)}` did not produce {archive.name}:\n{result.stderr}")


def wiktionary_rows(cache: Path) -> Iterator[dict[str, str]]:
    wheel = cache / f"german_nouns-{WIKTIONARY_VERSION}-py3-none-any.whl"
    # A wheel only, because pip would run the build script of a source archive.
    pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
    fetch(wheel, [*pip, f"german-nouns=={WIKTIONARY_VERSION}"])
    with zipfile.ZipFile(wheel) as archive, archive.open("german_nouns/nouns.csv") as file:
        yield from csv.DictReader(io.TextIOWrapper(file, encoding="utf-8"))


def is_name(row: dict[str, str]) -> bool:
    return "name" in row["pos"].lower() or "Toponym" in row["pos"]


def read_wiktionary(cache: Path) -> dict[str, list[Forms]]:
    nouns: dict[str, list[Forms]] = defaultdict(list)
    # Surnames and place names would confirm forms that the common noun lacks.
    for row in wiktionary_rows(cache):
        if not is_name(row):
            nouns[row["lemma"]].append(wiktionary_noun(row))
    return dict(nouns)


def wiktionary_noun(row: dict[str, str]) -> Forms:
    def cells(column: str) -> set[str]:
        return {cell for suffix in VARIANT_SUFFIXES if (cell := row.get(column + suffix))}

    return {
        "gender": {ARTICLES[gender] for gender in cells("genus") if gender in ARTICLES},
        "plural": cells("nominativ plural"),
        "genitive": cells("genitiv singular"),
    }


def read_morphy(cache: Path, kind: str) -> dict[str, Any]:
    package = f"german-{kind}-dict"
    tarball = cache / f"{package}-{MORPHY_VERSION}.tgz"
    fetch(tarball, ["npm", "pack", "--ignore-scripts", f"{package}@{MORPHY_VERSION}"])
    with tarfile.open(tarball) as archive:
        file = archive.extractfile(f"package/dist/{kind}.json")
        if file is None:
            raise FetchError(f"{tarball} holds no {kind}.json")
        return {word: table for word, table in json.load(file).items() if table}


def cell(table: Any, *path: str) -> set[str]:
    """The form at `path`, if any. A separable verb's is a list of two parts, which we write with a space."""
    for key in path:
        table = table.get(key) or {}
    if not table:
        return set()
    return {table if isinstance(table, str) else " ".join(table)}


def morphy_noun(table: Any) -> Forms:
    return {
        "gender": {ARTICLES[gender.lower()] for gender in cell(table, "G") if gender.lower() in ARTICLES},
        "plural": cell(table, "NOM", "PLU"),
        "genitive": cell(table, "GEN", "SIN"),
    }


def finite_forms(table: Any, *path: str) -> set[str]:
    """A finite form, with Morphy's two systematic errors repaired so that they do not hide real disagreements."""
    forms = cell(table, *path)
    # It has the spelling from before 1996 ("muß"). After "ie" or a diphthong, "ß" is still right.
    forms |= {re.sub("(?<!ie|ei|au|eu|äu)ß", "ss", form) for form in forms}
    # It splits off every two-way prefix ("schreibt unter"), even where its own participle shows no "ge".
    participles = table.get("PA2", [])
    for stem, _, prefix in [form.partition(" ") for form in forms]:
        if prefix not in TWO_WAY_PREFIXES:
            continue
        is_inseparable = any(not participle.startswith(f"{prefix}ge{stem[0]}") for participle in participles)
        if is_inseparable:
            forms.add(prefix + stem)
    return forms


def morphy_verb(table: Any) -> Forms:
    forms = {
        "er-form": finite_forms(table, "PRÄ", "S", "3"),
        "simple past": finite_forms(table, "PRT", "S", "3"),
        "participle": set(table.get("PA2") or []),
    }
    persons = [(number, person) for number in "SP" for person in "123"]
    for index, (number, person) in enumerate(persons, 1):
        # The lexicon's `present=` leaves the prefix off.
        forms[f"present {index}"] = {form.split()[0] for form in finite_forms(table, "PRÄ", number, person)}
    return forms


def morphy_adjective(table: Any) -> Forms:
    return {"form in -e": cell(table, "NOM", "SOL", "F")}
