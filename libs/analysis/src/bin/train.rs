//! `fallweise-train`: rebuilds the lexicon or the weights in `model/`.

use std::path::Path;

use fallweise_analysis::training;

fn main() -> anyhow::Result<()> {
    let crate_folder = Path::new(env!("CARGO_MANIFEST_DIR"));
    let model = crate_folder.join("model");
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.as_slice() {
        [task, words] if task == "lexicon" => training::compile_lexicon(&model, words.as_ref()),
        [task, labelled] if task == "weights" => {
            training::train_weights(&model, labelled.as_ref(), &crate_folder.join("data/written"))
        }
        _ => anyhow::bail!("usage: fallweise-train lexicon WORDS.tsv | weights LABELLED.jsonl"),
    }
}
