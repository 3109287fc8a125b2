//! Reads one word a line, and prints for each where its meaning comes from: `lexicon`, `whole`, `parts` or `none`.
//! The argument is the outside dictionary's file. `tools/word_coverage.py` uses it.

use std::error::Error;
use std::{env, fs, io};

use fallweise_german::readings::look_up;
use fallweise_lookup::beyond::explain;
use fallweise_lookup::ding::Ding;

fn main() -> Result<(), Box<dyn Error>> {
    let ding = Ding::parse(&fs::read_to_string(env::args().nth(1).ok_or("name the dictionary's file")?)?);
    for word in io::stdin().lines() {
        let word = word?;
        let meanings = explain(&word, &ding);
        let source = match meanings.len() {
            _ if !look_up(&word, "").is_empty() => "lexicon",
            0 => "none",
            1 => "whole",
            _ => "parts",
        };
        let glosses: Vec<String> =
            meanings.iter().map(|meaning| format!("{}: {}", meaning.word, meaning.english)).collect();
        println!("{word}\t{source}\t{}", glosses.join(" + "));
    }
    Ok(())
}
