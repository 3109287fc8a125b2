#!/usr/bin/env bash
# Trains the proofreader's adapter anew: rebuild.sh TRAIN.jsonl.gz PUBLIC.txt
# It goes on from its last checkpoint. Delete target/proofreader to start over.
set -euo pipefail

(($# == 2)) || { echo "usage: $0 TRAIN.jsonl.gz PUBLIC.txt" >&2 && exit 2; }
tools=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$tools/../..
work=$root/target/proofreader
environment=$root/target/tools/pytorch
export FALLWEISE_MODEL_DIR=${FALLWEISE_MODEL_DIR:-$root/target/models}

# With no input, this only fetches the base model and the dictionary.
"$root/fallweise" proofread </dev/null
[[ -d $environment ]] || micromamba create -y -p "$environment" -c conda-forge python=3.11 pytorch-cpu safetensors tokenizers numpy
if [[ ! -f $work/stages.json ]]; then
  mkdir -p "$work"
  "$root/fallweise" sample --per-exercise 1000 --seed 7 | python3 "$tools/sources.py" "$1" "$2" "$work"
  cargo run --release --manifest-path "$root/libs/proofreading/Cargo.toml" --bin fallweise-examples \
    "${FALLWEISE_DICTIONARY:-/usr/share/hunspell/de_DE}" "$work"
fi
"$environment/bin/python" "$tools/train.py" "$FALLWEISE_MODEL_DIR" "$work"
cp "$work/adapter.safetensors" "$root/libs/encoder/model/"
