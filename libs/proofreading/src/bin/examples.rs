//! Writes the examples for training: `fallweise-examples DICTIONARY FOLDER`.
//!
//! `tools/proofreading/sources.py` fills the folder, and `train.py` reads what is added here.

use std::fs;
use std::path::Path;

use anyhow::bail;
use fallweise_proofreading::labels;
use fallweise_proofreading::speller::Speller;
use fallweise_proofreading::training::{self, Corrected, Example, Sources};
use serde_json::json;

fn main() -> anyhow::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [dictionary, folder] = &arguments[..] else { bail!("usage: fallweise-examples DICTIONARY FOLDER") };
    let folder = Path::new(folder);
    let affixes = fs::read_to_string(format!("{dictionary}.aff"))?;
    let stems = fs::read_to_string(format!("{dictionary}.dic"))?;
    let speller = Speller::new(&affixes, &stems)?;
    let sources = Sources {
        learners: read_corrected(&folder.join("learners.jsonl"))?,
        everyday: read_lines(&folder.join("everyday.txt"))?,
        public: read_lines(&folder.join("public.txt"))?,
    };
    let held_out = read_corrected(&folder.join("held-out.jsonl"))?;
    let held_out: Vec<Example> =
        held_out.iter().map(|sentence| training::example_as_written(sentence, &speller)).collect();
    let outputs = json!({
        "fingerprint": labels::fingerprint(),
        "change_count": labels::CHANGES.len(),
        "insertion_count": labels::INSERTIONS.len(),
    });
    fs::write(folder.join("labels.json"), outputs.to_string())?;
    fs::write(folder.join("held-out-examples.json"), serde_json::to_vec(&held_out)?)?;
    fs::write(folder.join("stages.json"), serde_json::to_vec(&training::examples(&sources, &speller))?)?;
    Ok(())
}

fn read_lines(path: &Path) -> anyhow::Result<Vec<String>> {
    Ok(fs::read_to_string(path)?.lines().map(String::from).collect())
}

fn read_corrected(path: &Path) -> anyhow::Result<Vec<Corrected>> {
    read_lines(path)?.iter().map(|line| Ok(serde_json::from_str(line)?)).collect()
}
