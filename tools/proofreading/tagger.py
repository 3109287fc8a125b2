"""The model: a frozen BERT with low-rank adapters, and two heads that label each word. `libs/encoder` mirrors it."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

LAYERS = 12
WIDTH = 768
ATTENTION_HEADS = 12
NORM_EPSILON = 1e-12
RANK = 32
SPELLING_CLUES = 6
GENDER_CLUES = 16
HEAD_DROPOUT = 0.1
# Most of the time goes into the frozen products. The short type makes them three times as fast on a CPU that has it,
# and four times as slow on one that has not.
FAST = torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32


@dataclass
class Batch:
    """Sentences as rows of pieces. The other tensors have one entry for each word and each sentence's end."""

    pieces: Tensor
    is_piece: Tensor
    # For each piece, the word's clue plus one, and 0 outside the words.
    spellings: Tensor
    genders: Tensor
    # Indexes into the flattened pieces.
    first_piece: Tensor
    last_piece: Tensor
    changes: Tensor
    insertions: Tensor


class Adapted(nn.Module):
    """A frozen linear layer, plus the product of `up` and `down`."""

    def __init__(self, base: dict[str, Tensor], name: str) -> None:
        super().__init__()
        self.weight = base[f"{name}.weight"].to(FAST)
        self.bias = base[f"{name}.bias"].to(FAST)
        outputs, inputs = self.weight.shape
        self.down = nn.Parameter(torch.randn(RANK, inputs) / (3 * inputs) ** 0.5)
        self.up = nn.Parameter(torch.zeros(outputs, RANK))

    def forward(self, rows: Tensor) -> Tensor:
        frozen = functional.linear(rows, self.weight, self.bias)
        return frozen.addmm_(functional.linear(rows, self.down.to(FAST)), self.up.to(FAST).T)


class Norm(nn.Module):
    def __init__(self, base: dict[str, Tensor], name: str) -> None:
        super().__init__()
        self.weight = base[f"{name}.weight"].to(FAST)
        self.bias = base[f"{name}.bias"].to(FAST)

    def forward(self, rows: Tensor) -> Tensor:
        return functional.layer_norm(rows, [WIDTH], self.weight, self.bias, NORM_EPSILON)


class Layer(nn.Module):
    def __init__(self, base: dict[str, Tensor], name: str) -> None:
        super().__init__()
        self.query = Adapted(base, f"{name}.attention.self.query")
        self.key = Adapted(base, f"{name}.attention.self.key")
        self.value = Adapted(base, f"{name}.attention.self.value")
        self.merge = Adapted(base, f"{name}.attention.output.dense")
        self.attention_norm = Norm(base, f"{name}.attention.output.LayerNorm")
        self.widen = Adapted(base, f"{name}.intermediate.dense")
        self.narrow = Adapted(base, f"{name}.output.dense")
        self.output_norm = Norm(base, f"{name}.output.LayerNorm")

    def forward(self, rows: Tensor, is_piece: Tensor) -> Tensor:
        def by_head(projection: Adapted) -> Tensor:
            return projection(rows).view(*is_piece.shape, ATTENTION_HEADS, -1).transpose(1, 2)

        # Written out, since the fused function's backward pass is six times as slow in bfloat16.
        scores = by_head(self.query) @ by_head(self.key).transpose(2, 3) * (WIDTH / ATTENTION_HEADS) ** -0.5
        attended = scores.masked_fill(~is_piece[:, None, None, :], -torch.inf).softmax(3) @ by_head(self.value)
        rows = self.attention_norm(rows + self.merge(attended.transpose(1, 2).reshape(-1, WIDTH)))
        return self.output_norm(rows + self.narrow(functional.gelu(self.widen(rows))))


class Tagger(nn.Module):
    def __init__(self, base: dict[str, Tensor], change_count: int, insertion_count: int) -> None:
        super().__init__()
        self.pieces = base["bert.embeddings.word_embeddings.weight"]
        segment = base["bert.embeddings.token_type_embeddings.weight"][0]
        self.positions = base["bert.embeddings.position_embeddings.weight"] + segment
        self.spellings = nn.Parameter(torch.zeros(SPELLING_CLUES + 1, WIDTH))
        self.genders = nn.Parameter(torch.zeros(GENDER_CLUES + 1, WIDTH))
        self.norm = Norm(base, "bert.embeddings.LayerNorm")
        self.layers = nn.ModuleList(Layer(base, f"bert.encoder.layer.{number}") for number in range(LAYERS))
        self.changes = head(change_count)
        self.insertions = head(insertion_count)

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """A change is read from a word's first and last piece, and an insertion from the pieces around its gap."""
        clues = functional.embedding(batch.spellings, self.spellings) + functional.embedding(
            batch.genders, self.genders
        )
        embedded = self.pieces[batch.pieces] + self.positions[: batch.pieces.shape[1]] + clues
        rows = self.norm(embedded.to(FAST).view(-1, WIDTH))
        for layer in self.layers:
            rows = layer(rows, batch.is_piece)
        rows = functional.dropout(rows.float(), HEAD_DROPOUT, self.training)
        first = rows[batch.first_piece]
        changes = self.changes(torch.cat([first, rows[batch.last_piece]], dim=1))
        insertions = self.insertions(torch.cat([first, rows[batch.first_piece - 1]], dim=1))
        return changes, insertions


def head(label_count: int) -> nn.Linear:
    """It starts out sure of the first label, which means that nothing is wrong."""
    linear = nn.Linear(2 * WIDTH, label_count)
    nn.init.zeros_(linear.weight)
    nn.init.zeros_(linear.bias)
    nn.init.constant_(linear.bias[:1], 7.0)
    return linear
