//! `./fallweise proofread`: one text a line in, one JSON line out.

use std::io::{self, BufRead, BufReader, ErrorKind, Write};

use clap::Parser;
use fallweise_encoder::Encoder;
use fallweise_encoder::files::ModelFiles;
use fallweise_proofreading::Proofreader;
use fallweise_proofreading::finding::Finding;
use serde::Serialize;

const INPUT_BUFFER_BYTES: usize = 1 << 13;

#[derive(Parser)]
#[command(name = "fallweise", bin_name = "./fallweise proofread")]
struct Options {
    #[command(flatten)]
    files: ModelFiles,
    /// Does without the model
    #[arg(long)]
    rules_only: bool,
}

#[derive(Serialize)]
struct Line {
    mistakes: Vec<Mistake>,
}

#[derive(Serialize)]
struct Mistake {
    span: [u32; 2],
    /// `None` where only the place is sure.
    correction: Option<String>,
    rule: String,
    cause: String,
}

fn main() -> anyhow::Result<()> {
    let options = Options::parse();
    #[expect(deprecated)]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let speller = options.files.read_speller()?;
    let encoder = if options.rules_only { None } else { Some(Encoder::load(options.files.fetch()?)?) };
    let proofreader = match &encoder {
        Some(encoder) => Proofreader::WithModel { speller: &speller, model: encoder },
        None => Proofreader::RulesOnly { speller: Some(&speller) },
    };
    match answer_each_line(&proofreader) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        outcome => Ok(outcome?),
    }
}

/// Lines that are already there are read together, which is faster. A caller may wait for the answer to each.
fn answer_each_line(proofreader: &Proofreader) -> io::Result<()> {
    let mut input = BufReader::with_capacity(INPUT_BUFFER_BYTES, io::stdin());
    let mut output = io::stdout().lock();
    let mut texts = Vec::new();
    let mut line = Vec::new();
    while input.read_until(b'\n', &mut line)? > 0 {
        texts.push(String::from_utf8_lossy(&line).into_owned());
        line.clear();
        let has_next_line = input.buffer().contains(&b'\n');
        if !has_next_line {
            for findings in proofreader.check_all(&std::mem::take(&mut texts)) {
                writeln!(output, "{}", serde_json::to_string(&line_of(&findings))?)?;
            }
        }
    }
    Ok(())
}

/// A word that moves past another mistake gives two entries, since spans must not overlap.
fn line_of(findings: &[Finding]) -> Line {
    let mut mistakes = Vec::new();
    for finding in findings {
        let mistake = |start, end, correction| Mistake {
            span: [start, end],
            correction,
            rule: finding.diagnosis.rule.to_string(),
            cause: finding.diagnosis.cause.en.clone(),
        };
        if finding.edits.is_empty() {
            mistakes.push(mistake(finding.span.start, finding.span.end, None));
        }
        mistakes
            .extend(finding.edits.iter().map(|edit| mistake(edit.span.start, edit.span.end, Some(edit.text.clone()))));
    }
    mistakes.sort_by_key(|mistake| mistake.span);
    Line { mistakes }
}
