//! A JSON file that is handed out piece by piece while it is written.

use std::io::{self, Write};
use std::sync::{Arc, Mutex};

use fallweise_runtime::{Failure, Result};
use serde_json::Value;
use struson::writer::{JsonStreamWriter, JsonWriter, WriterSettings};

/// One object, whose fields are values or lists that are filled bit by bit.
pub struct JsonFile {
    writer: JsonStreamWriter<SharedBuffer>,
    buffer: SharedBuffer,
}

impl JsonFile {
    pub fn begin() -> Result<Self> {
        let buffer = SharedBuffer::default();
        let settings = WriterSettings { pretty_print: true, ..WriterSettings::default() };
        let mut writer = JsonStreamWriter::new_custom(buffer.clone(), settings);
        writer.begin_object().map_err(Failure::internal)?;
        Ok(Self { writer, buffer })
    }

    pub fn add_field(&mut self, name: &str, value: &Value) -> Result<()> {
        self.writer.name(name).map_err(Failure::internal)?;
        self.writer.serialize_value(value).map_err(Failure::internal)
    }

    pub fn begin_list(&mut self, name: &str) -> Result<()> {
        self.writer.name(name).map_err(Failure::internal)?;
        self.writer.begin_array().map_err(Failure::internal)
    }

    pub fn add_items(&mut self, items: &[Value]) -> Result<()> {
        items.iter().try_for_each(|item| self.writer.serialize_value(item)).map_err(Failure::internal)
    }

    pub fn end_list(&mut self) -> Result<()> {
        self.writer.end_array().map_err(Failure::internal)
    }

    /// What was written since the last piece.
    pub fn take_piece(&self) -> Vec<u8> {
        self.buffer.take()
    }

    /// Returns the last piece.
    pub fn end(mut self) -> Result<Vec<u8>> {
        self.writer.end_object().map_err(Failure::internal)?;
        self.writer.finish_document().map_err(Failure::internal)?;
        Ok(self.buffer.take())
    }
}

/// The writer owns its destination until the document ends, so the pieces are taken through a second handle.
#[derive(Clone, Default)]
struct SharedBuffer(Arc<Mutex<Vec<u8>>>);

impl SharedBuffer {
    fn take(&self) -> Vec<u8> {
        std::mem::take(&mut self.0.lock().expect("no holder panics"))
    }
}

impl Write for SharedBuffer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.lock().expect("no holder panics").write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
