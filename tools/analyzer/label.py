"""Labels raw sentences with spaCy's three German pipelines, as training data for `fallweise-train weights`.

    label.py < sentences.txt > labelled.jsonl

Each word gets the tag that two pipelines agree on, if any, and the role that each pipeline gives it.
"""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import spacy
import spacy_peer

PIPELINES = ("de_core_news_lg", "de_core_news_md", "de_core_news_sm")
ROLE_CODES = {
    "subject": "S",
    "direct_object": "D",
    "indirect_object": "I",
    "object": "G",
    "possessor": "O",
    "predicative": "P",
}


@dataclass(frozen=True)
class Labels:
    """What one pipeline says about one sentence."""

    tags_by_start: dict[int, str]
    roles: list[dict[str, Any]]


def role_code(role: dict[str, Any]) -> str:
    """A role with a preposition is "P" and the initial of its case: "PD" for the dative."""
    return ROLE_CODES.get(role["role"]) or "P" + (role["case"] or "dative")[0].upper()


def agreed_tags(labellings: list[Labels]) -> dict[int, str]:
    agreed = {}
    for start in labellings[0].tags_by_start:
        votes = Counter(labels.tags_by_start[start] for labels in labellings)
        tag, count = votes.most_common(1)[0]
        if count > 1:
            agreed[start] = tag
    return agreed


def merge(text: str, labellings: list[Labels]) -> dict[str, Any]:
    return {
        "text": text,
        "tags": agreed_tags(labellings),
        "roles": [{role["head"][0]: role_code(role) for role in labels.roles} for labels in labellings],
    }


def label(pipeline: str, sentences: list[str]) -> Iterator[Labels]:
    nlp = spacy.load(pipeline, exclude=["ner", "lemmatizer", "senter"])
    docs = (spacy_peer.as_one_sentence(nlp.make_doc(text)) for text in sentences)
    for doc in nlp.pipe(docs, batch_size=128):
        yield Labels({token.idx: token.tag_ for token in doc}, spacy_peer.roles(doc))


def main() -> None:
    sentences = [line.strip() for line in sys.stdin if line.strip()]
    by_pipeline = [label(pipeline, sentences) for pipeline in PIPELINES]
    for text, labellings in zip(sentences, zip(*by_pipeline, strict=True), strict=True):
        print(json.dumps(merge(text, list(labellings)), ensure_ascii=False))


if __name__ == "__main__":
    main()
