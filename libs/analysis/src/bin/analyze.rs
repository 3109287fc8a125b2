//! `./fallweise analyze`: one sentence a line in, one JSON line out.

use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Write};

use fallweise_analysis::Analyzer;
use fallweise_analysis::analysis::{Role, Span};
use fallweise_german::Case;
use serde::Serialize;

const INPUT_BUFFER_BYTES: usize = 1 << 16;

#[derive(Default, Serialize)]
struct Line {
    roles: Vec<Labelled>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    mistakes: Vec<Corrected>,
}

#[derive(Serialize)]
struct Labelled {
    head: [u32; 2],
    role: &'static str,
    case: &'static str,
}

#[derive(Serialize)]
struct Corrected {
    span: [u32; 2],
    correction: String,
}

fn main() -> io::Result<()> {
    match run() {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome,
    }
}

fn run() -> io::Result<()> {
    let mut input = BufReader::with_capacity(INPUT_BUFFER_BYTES, io::stdin());
    let mut output = BufWriter::new(io::stdout().lock());
    let mut line = Vec::new();
    while input.read_until(b'\n', &mut line)? > 0 {
        serde_json::to_writer(&mut output, &analyze(&String::from_utf8_lossy(&line)))?;
        output.write_all(b"\n")?;
        // A caller may wait for this answer before it writes again.
        if input.buffer().is_empty() {
            output.flush()?;
        }
        line.clear();
    }
    output.flush()
}

fn analyze(text: &str) -> Line {
    let mut line = Line::default();
    for sentence in Analyzer::get().analyze(text) {
        for phrase in sentence.phrases {
            let Some(role) = phrase.role else { continue };
            line.roles.push(Labelled {
                head: offsets(phrase.head),
                role: role_name(role),
                case: case_name(phrase.governor.case),
            });
        }
        for mistake in sentence.mistakes {
            line.mistakes.push(Corrected { span: offsets(mistake.span), correction: mistake.correction });
        }
    }
    line
}

fn offsets(span: Span) -> [u32; 2] {
    [span.start, span.end]
}

/// The scorer calls every noun under a preposition a prepositional object.
fn role_name(role: Role) -> &'static str {
    match role {
        Role::Subject => "subject",
        Role::DirectObject => "direct_object",
        Role::IndirectObject => "indirect_object",
        Role::GenitiveObject => "object",
        Role::Possessor => "possessor",
        Role::PrepositionalObject | Role::PrepositionalPhrase => "prepositional_object",
        Role::Predicative => "predicative",
    }
}

fn case_name(case: Case) -> &'static str {
    match case {
        Case::Nominative => "nominative",
        Case::Accusative => "accusative",
        Case::Dative => "dative",
        Case::Genitive => "genitive",
    }
}
