"""Reads the lexicon files, whose format is described in docs/content.md."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from word_lists import Forms


@dataclass(frozen=True)
class Entry:
    place: str
    id: str
    forms: Forms
    flags: dict[str, str]
    note: str

    @property
    def word(self) -> str:
        """The word as a list spells it: without the meaning's bracket or the reflexive pronoun."""
        return without_meaning(self.id).removeprefix("sich ")


@dataclass(frozen=True)
class Row:
    """A line of a file: its required columns, then the two optional ones."""

    place: str
    columns: list[str]
    flags: dict[str, str]
    note: str

    def entry(self, entry_id: str, forms: Forms) -> Entry:
        return Entry(self.place, entry_id, forms, self.flags, self.note)


class FormatError(Exception):
    """A line does not have the columns of its file."""


def variants(column: str) -> set[str]:
    return set() if column == "-" else set(column.split("/"))


def without_meaning(name: str) -> str:
    """Gives "Bank" for "Bank (seat)"."""
    return name.split(" (")[0]


def optional_column(columns: list[str], index: int) -> str:
    """Empty if the column is left out or holds a dash."""
    is_given = index < len(columns) and columns[index] != "-"
    return columns[index] if is_given else ""


def parse_flags(column: str) -> dict[str, str]:
    pairs = (flag.partition("=") for flag in column.split())
    return {name: value for name, _, value in pairs}


def rows(path: Path, required: int) -> Iterator[Row]:
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if not line.strip() or line.startswith("#"):
            continue
        place = f"{path.name}:{number}"
        columns = [column.strip() for column in line.split("|")]
        if not required <= len(columns) <= required + 2:
            raise FormatError(f"{place}: expected {required} to {required + 2} columns, found {len(columns)}")
        flags = parse_flags(optional_column(columns, required))
        note = optional_column(columns, required + 1)
        yield Row(place, columns[:required], flags, note)


def nouns(data: Path) -> Iterator[Entry]:
    for path in sorted((data / "nouns").glob("*.txt")):
        for row in rows(path, required=5):
            noun, plural, genitive, *_ = row.columns
            articles, _space, name = noun.partition(" ")
            if plural == "only":
                forms = {"plural": {without_meaning(name)}}
            else:
                forms = {"gender": variants(articles), "plural": variants(plural), "genitive": variants(genitive)}
            yield row.entry(name, forms)


def verbs(data: Path) -> Iterator[Entry]:
    for row in rows(data / "verbs.txt", required=8):
        name, present, past, participle, *_ = row.columns
        forms = {"er-form": variants(present), "simple past": variants(past), "participle": variants(participle)}
        if "present" in row.flags:
            for person, form in enumerate(row.flags["present"].split(","), 1):
                forms[f"present {person}"] = variants(form)
        yield row.entry(name, forms)


def adjectives(data: Path) -> Iterator[Entry]:
    for row in rows(data / "adjectives.txt", required=5):
        name, comparative, superlative, *_ = row.columns
        forms = {"comparative": variants(comparative), "superlative": variants(superlative)}
        if "invariable" not in row.flags:
            stem = row.flags.get("stem", without_meaning(name))
            forms["form in -e"] = {stem.removesuffix("e") + "e"}
        yield row.entry(name, forms)
