#!/usr/bin/env python3
"""Compares the lexicon's forms with Wiktionary and Morphy, and fails on any disagreement that has no note.

A form is confirmed if either list has it. The lists hold errors too, so a disagreement is settled either by
correcting the entry or by a note in its last column. Neither list has auxiliaries or governed cases, so those go
unchecked. Nor do they have comparatives and superlatives: those are only checked for a regular shape.
"""

import argparse
import re
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import lexicon
import word_lists
from lexicon import Entry
from word_lists import Forms, WordLists

ROOT = Path(__file__).resolve().parent.parent

# Gives the forms that the lists have for an entry: none if they lack the word.
Lookup = Callable[[Entry, WordLists], Forms]


@dataclass
class Tally:
    compared: int = 0
    unlisted: int = 0
    settled: int = 0
    open: int = 0


def merge(tables: Iterable[Forms]) -> Forms:
    merged: Forms = defaultdict(set)
    for table in tables:
        for kind, forms in table.items():
            merged[kind] |= forms
    return {kind: forms for kind, forms in merged.items() if forms}


def listed_noun(word: str, genders: set[str], lists: WordLists) -> Forms:
    meanings = [*lists.wiktionary_nouns.get(word, []), lists.morphy_nouns.get(word, {})]
    # The plural of "das Band" must not confirm one of "der Band".
    matching = [meaning for meaning in meanings if meaning.get("gender", set()) & genders]
    return merge(matching or meanings)


def look_up_noun(entry: Entry, lists: WordLists) -> Forms:
    genders = entry.forms.get("gender", set())
    listed = listed_noun(entry.word, genders, lists)
    head = entry.flags.get("head")
    if listed or not head:
        return listed
    # No list has every compound, but a compound declines like its head.
    first_part = entry.word[: -len(head)]

    def compound(head_form: str) -> str:
        """Gives "Haustüren" for "Türen", but "U-Bahnen" for "Bahnen"."""
        return first_part + (head_form if first_part.endswith("-") else head_form.lower())

    return {
        kind: forms if kind == "gender" else {compound(form) for form in forms}
        for kind, forms in listed_noun(head, genders, lists).items()
    }


def look_up_verb(entry: Entry, lists: WordLists) -> Forms:
    listed = lists.verbs.get(entry.word, {})
    # The separable prefix is the second word of the er-form: "steht auf".
    _, _, prefix = min(entry.forms["er-form"], default="").partition(" ")
    if not prefix:
        return merge([listed])
    # A separable verb conjugates like its base, which Morphy has more often.
    base = lists.verbs.get(entry.word.removeprefix(prefix), {})
    patterns = {"er-form": f"{{}} {prefix}", "simple past": f"{{}} {prefix}", "participle": f"{prefix}{{}}"}
    derived = {kind: {patterns.get(kind, "{}").format(form) for form in forms} for kind, forms in base.items()}
    return merge([listed, derived])


def with_umlaut(stem: str) -> str:
    """Changes the last vowel, if it can take an umlaut: "alt" gives "ält"."""
    return re.sub(r"[aou](?=[^aeiouäöü]*$)", lambda vowel: {"a": "ä", "o": "ö", "u": "ü"}[vowel[0]], stem)


def look_up_adjective(entry: Entry, lists: WordLists) -> Forms:
    listed = merge([lists.adjectives.get(entry.word, {})])
    if not listed:
        return {}
    stems = {entry.word, with_umlaut(entry.word)} | {form.removesuffix("e") for form in listed["form in -e"]}
    return listed | {
        "comparative": {stem + "er" for stem in stems},
        "superlative": {stem + ending for stem in stems for ending in ("sten", "esten")},
    }


def show(forms: set[str]) -> str:
    return "/".join(sorted(forms)) or "none"


def disagreements(entry: Entry, listed: Forms) -> Iterator[str]:
    for kind, ours in entry.forms.items():
        theirs = listed.get(kind, set())
        if ours - theirs:
            yield f"{kind} {show(ours - theirs)} is unconfirmed (expected {show(theirs)})"


def missing_variants(entry: Entry, lists: WordLists) -> Iterator[str]:
    meanings = lists.wiktionary_nouns.get(entry.word, [])
    # With several meanings, there is no telling which of them a variant belongs to.
    if len(meanings) != 1 or entry.id != entry.word:
        return
    for kind, ours in entry.forms.items():
        # Leaving out a specialist's plural altogether is deliberate.
        if ours and (missing := meanings[0][kind] - ours):
            yield f"Wiktionary also has the {kind} {show(missing)}"


def check(
    entries: Iterable[Entry], look_up: Lookup, lists: WordLists, *, check_variants: bool, show_unlisted: bool
) -> Tally:
    tally = Tally()
    for entry in entries:
        listed = look_up(entry, lists)
        if not listed:
            tally.unlisted += 1
            if show_unlisted:
                print(f"{entry.place}: {entry.id}: not in the lists")
            continue
        tally.compared += 1
        findings = list(disagreements(entry, listed))
        if check_variants:
            findings.extend(missing_variants(entry, lists))
        if findings and entry.note:
            tally.settled += 1
        elif findings:
            tally.open += 1
            print(f"{entry.place}: {entry.id}: {'; '.join(findings)}")
    return tally


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=ROOT / "libs/german/data", help="the lexicon's folder")
    parser.add_argument("--cache", type=Path, default=ROOT / "target/word-lists", help="where the lists are kept")
    parser.add_argument("--unlisted", action="store_true", help="also name the entries that no list has")
    return parser.parse_args()


def main() -> int:
    arguments = parse_arguments()
    show_unlisted = arguments.unlisted
    try:
        nouns = list(lexicon.nouns(arguments.data))
        verbs = list(lexicon.verbs(arguments.data))
        adjectives = list(lexicon.adjectives(arguments.data))
        lists = word_lists.load(arguments.cache)
    except (OSError, lexicon.FormatError, word_lists.FetchError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    tallies = {
        "nouns": check(nouns, look_up_noun, lists, check_variants=True, show_unlisted=show_unlisted),
        "verbs": check(verbs, look_up_verb, lists, check_variants=False, show_unlisted=show_unlisted),
        "adjectives": check(adjectives, look_up_adjective, lists, check_variants=False, show_unlisted=show_unlisted),
    }
    for name, tally in tallies.items():
        print(
            f"{name}: {tally.compared} compared, {tally.unlisted} not in the lists, "
            f"{tally.settled} settled by a note, {tally.open} open"
        )
    return 1 if any(tally.open for tally in tallies.values()) else 0


if __name__ == "__main__":
    sys.exit(main())
