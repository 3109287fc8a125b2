"""Turns the examples of `fallweise-examples` into batches of word pieces."""

import random
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import torch
from tagger import Batch
from tokenizers import BertWordPieceTokenizer
from torch.nn.utils.rnn import pad_sequence

PIECES_PER_BATCH = 640
# Sentences of like length share a batch. They are sorted in groups, so that the batches stay mixed.
SENTENCES_PER_GROUP = 3000
NO_LABEL = -100


@dataclass
class Sentence:
    pieces: list[int]
    spellings: list[int]
    genders: list[int]
    first_piece: list[int]
    last_piece: list[int]
    changes: list[int]
    insertions: list[int]


class Reader:
    def __init__(self, vocabulary: Path) -> None:
        tokenizer = BertWordPieceTokenizer(str(vocabulary), lowercase=False, strip_accents=False)
        self.start = tokenizer.token_to_id("[CLS]")
        self.end = tokenizer.token_to_id("[SEP]")
        unknown = tokenizer.token_to_id("[UNK]")
        self.pieces_of = cache(lambda word: tokenizer.encode(word, add_special_tokens=False).ids or [unknown])

    def sentence(self, example: dict[str, Any]) -> Sentence:
        sentence = Sentence([self.start], [0], [0], [], [], [*example["changes"], NO_LABEL], example["insertions"])
        for word in example["words"]:
            add_word(sentence, self.pieces_of(word["text"]), word["spelling"] + 1, word["genders"] + 1)
        add_word(sentence, [self.end], 0, 0)
        return sentence


def add_word(sentence: Sentence, pieces: list[int], spelling: int, genders: int) -> None:
    sentence.first_piece.append(len(sentence.pieces))
    sentence.pieces += pieces
    sentence.last_piece.append(len(sentence.pieces) - 1)
    sentence.spellings += [spelling] * len(pieces)
    sentence.genders += [genders] * len(pieces)


def grouped(sentences: list[Sentence], rng: random.Random) -> list[list[Sentence]]:
    batches: list[list[Sentence]] = []
    for start in range(0, len(sentences), SENTENCES_PER_GROUP):
        batches.append([])
        for sentence in sorted(sentences[start : start + SENTENCES_PER_GROUP], key=lambda one: len(one.pieces)):
            if (len(batches[-1]) + 1) * len(sentence.pieces) > PIECES_PER_BATCH:
                batches.append([])
            batches[-1].append(sentence)
    rng.shuffle(batches)
    return batches


def batch_of(sentences: list[Sentence]) -> Batch:
    def padded(rows: list[list[int]]) -> torch.Tensor:
        return pad_sequence([torch.tensor(row) for row in rows], batch_first=True)

    pieces = padded([sentence.pieces for sentence in sentences])
    starts = range(0, pieces.numel(), pieces.shape[1])
    placed = list(zip(starts, sentences, strict=True))
    return Batch(
        pieces=pieces,
        is_piece=padded([[1] * len(sentence.pieces) for sentence in sentences]).bool(),
        spellings=padded([sentence.spellings for sentence in sentences]),
        genders=padded([sentence.genders for sentence in sentences]),
        first_piece=torch.tensor([start + index for start, sentence in placed for index in sentence.first_piece]),
        last_piece=torch.tensor([start + index for start, sentence in placed for index in sentence.last_piece]),
        changes=torch.tensor([label for sentence in sentences for label in sentence.changes]),
        insertions=torch.tensor([label for sentence in sentences for label in sentence.insertions]),
    )
