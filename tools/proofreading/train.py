"""Trains the adapter: train.py BASE_MODEL_FOLDER FOLDER. It goes on from FOLDER/checkpoint.pt if that is there."""

import json
import random
import sys
import time
from pathlib import Path

import torch
from batches import Reader, Sentence, batch_of, grouped
from safetensors.torch import load_file, save_file
from tagger import Tagger
from torch.nn import functional

PEAK_RATE = 1e-3
# The clues are added to the pieces' embeddings, which are small.
PEAK_RATE_OF_CLUES = 2e-4
PEAK_RATE_OF_HEADS = 7e-4
WEIGHT_DECAY = 0.02
WARM_UP_STEPS = 120
STEPS_PER_CHECKPOINT = 400
SEED = 1


def optimizer_for(tagger: Tagger) -> torch.optim.AdamW:
    groups = [
        {"params": tagger.layers.parameters(), "peak": PEAK_RATE},
        {"params": [tagger.spellings, tagger.genders], "peak": PEAK_RATE_OF_CLUES},
        {"params": [*tagger.changes.parameters(), *tagger.insertions.parameters()], "peak": PEAK_RATE_OF_HEADS},
    ]
    return torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=WEIGHT_DECAY, fused=True)


def learn(tagger: Tagger, optimizer: torch.optim.AdamW, sentences: list[Sentence], share_of_peak: float) -> None:
    batch = batch_of(sentences)
    changes, insertions = tagger(batch)
    loss = functional.cross_entropy(changes, batch.changes) + functional.cross_entropy(insertions, batch.insertions)
    optimizer.zero_grad()
    loss.backward()
    torch.nn.utils.clip_grad_norm_(tagger.parameters(), 1.0)
    for group in optimizer.param_groups:
        group["lr"] = group["peak"] * share_of_peak
    optimizer.step()


def detection_score(tagger: Tagger, batches: list[list[Sentence]]) -> float:
    """The best F0.5 over a few thresholds. It only shows progress: `score_corpus.py` is the measure."""
    doubts = []
    is_faulty = []
    tagger.eval()
    with torch.no_grad():
        for batch in map(batch_of, batches):
            changes, insertions = tagger(batch)
            is_word = batch.changes >= 0
            doubts.append((1 - changes.softmax(1)[:, 0] * insertions.softmax(1)[:, 0])[is_word])
            is_faulty.append(((batch.changes > 0) | (batch.insertions > 0))[is_word])
    tagger.train()
    doubt = torch.cat(doubts)
    faulty = torch.cat(is_faulty)
    marks = [doubt > threshold for threshold in (0.4, 0.5, 0.6, 0.7, 0.8)]
    return max(float(1.25 * (marked & faulty).sum() / (marked.sum() + 0.25 * faulty.sum())) for marked in marks)


def main() -> None:
    base_folder, folder = map(Path, sys.argv[1:])
    torch.manual_seed(SEED)
    rng = random.Random(SEED)
    labels = json.loads((folder / "labels.json").read_bytes())
    reader = Reader(base_folder / "vocab.txt")
    stages = [list(map(reader.sentence, stage)) for stage in json.loads((folder / "stages.json").read_bytes())]
    batches = [batch for stage in stages for batch in grouped(stage, rng)]
    held_out = grouped(list(map(reader.sentence, json.loads((folder / "held-out-examples.json").read_bytes()))), rng)

    tagger = Tagger(load_file(base_folder / "model.safetensors"), labels["change_count"], labels["insertion_count"])
    optimizer = optimizer_for(tagger)
    checkpoint = folder / "checkpoint.pt"
    steps_done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        tagger.load_state_dict(saved["tagger"])
        optimizer.load_state_dict(saved["optimizer"])
        steps_done = saved["step"]

    started = time.monotonic()
    for step, sentences in enumerate(batches[steps_done:], steps_done + 1):
        learn(tagger, optimizer, sentences, min(step / WARM_UP_STEPS, 1 - step / len(batches)))
        if step % STEPS_PER_CHECKPOINT == 0 or step == len(batches):
            torch.save({"tagger": tagger.state_dict(), "optimizer": optimizer.state_dict(), "step": step}, checkpoint)
            halves = {name: tensor.half() for name, tensor in tagger.state_dict().items()}
            save_file(halves, folder / "adapter.safetensors", {"labels": labels["fingerprint"]})
            score = detection_score(tagger, held_out)
            minutes = (time.monotonic() - started) / 60
            print(f"step {step} of {len(batches)}, {minutes:.1f} minutes, held-out F0.5 {score:.3f}", flush=True)


if __name__ == "__main__":
    main()
