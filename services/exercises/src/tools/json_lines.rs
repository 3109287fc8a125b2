//! Reading and writing one JSON value a line.

use std::io::{BufRead, ErrorKind, Write};

use serde::de::DeserializeOwned;
use serde_json::Value;

/// A line that cannot be read gets `fallback` and an `error`, so that output and input stay in step.
pub fn answer_lines<Query: DeserializeOwned>(
    input: impl BufRead,
    mut output: impl Write,
    fallback: &Value,
    answer: impl Fn(Query) -> anyhow::Result<Value>,
) -> anyhow::Result<()> {
    for line in input.split(b'\n') {
        let line = line?;
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii();
        let reply = serde_json::from_slice(line).map_err(Into::into).and_then(&answer).unwrap_or_else(|error| {
            let mut reply = fallback.clone();
            reply["error"] = error.to_string().into();
            reply
        });
        if !line.is_empty() && !print(&mut output, &reply)? {
            break;
        }
    }
    Ok(())
}

/// False once the reader has gone, as `head` does.
pub fn print(output: &mut impl Write, line: &Value) -> anyhow::Result<bool> {
    match writeln!(output, "{line}") {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(false),
        written => Ok(written.map(|()| true)?),
    }
}
