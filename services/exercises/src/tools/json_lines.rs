//! Reading and writing one JSON value a line.

use std::io::{BufRead, ErrorKind, Write};

use serde::de::DeserializeOwned;
use serde_json::Value;

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Whether anyone still reads the output. A reader such as `head` closes the pipe early.
#[derive(PartialEq)]
pub enum Pipe {
    Open,
    Closed,
}

/// A line that cannot be read gets `fallback` and an `error`, so that output and input stay in step.
pub fn answer_lines<Query: DeserializeOwned>(
    input: impl BufRead,
    mut output: impl Write,
    fallback: &Value,
    answer: impl Fn(Query) -> anyhow::Result<Value>,
) -> anyhow::Result<()> {
    for line in input.split(b'\n') {
        let line = line?;
        let line = line.strip_prefix(BYTE_ORDER_MARK.as_bytes()).unwrap_or(&line).trim_ascii();
        if line.is_empty() {
            continue;
        }
        let query = serde_json::from_slice::<Query>(line).map_err(anyhow::Error::from);
        let reply = query.and_then(&answer).unwrap_or_else(|error| error_reply(fallback, &error));
        if print(&mut output, &reply)? == Pipe::Closed {
            break;
        }
    }
    Ok(())
}

fn error_reply(fallback: &Value, error: &anyhow::Error) -> Value {
    let mut reply = fallback.clone();
    reply["error"] = error.to_string().into();
    reply
}

pub fn print(output: &mut impl Write, line: &Value) -> anyhow::Result<Pipe> {
    match writeln!(output, "{line}") {
        Ok(()) => Ok(Pipe::Open),
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(Pipe::Closed),
        Err(error) => Err(error.into()),
    }
}
