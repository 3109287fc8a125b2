//! Reads a safetensors file one tensor at a time, so that it is never in memory as a whole.

use std::io::{Read, Seek, SeekFrom};
use std::ops::Range;

use anyhow::{Context, bail};
use half::f16;
use safetensors::Dtype;
use safetensors::tensor::Metadata;

use crate::matrix::Matrix;

pub trait Source: Read + Seek {}

impl<T: Read + Seek> Source for T {}

pub struct TensorFile {
    source: Box<dyn Source>,
    metadata: Metadata,
    data_start: u64,
}

impl TensorFile {
    pub fn open(mut source: impl Source + 'static) -> anyhow::Result<Self> {
        let mut header_length = [0; 8];
        source.read_exact(&mut header_length)?;
        let mut header = vec![0; u64::from_le_bytes(header_length) as usize];
        source.read_exact(&mut header)?;
        let data_start = source.stream_position()?;
        Ok(Self { source: Box::new(source), metadata: serde_json::from_slice(&header)?, data_start })
    }

    /// A text that was saved beside the tensors.
    pub fn note(&self, name: &str) -> Option<&str> {
        self.metadata.metadata().as_ref()?.get(name).map(String::as_str)
    }

    /// A vector counts as one row.
    pub fn height(&self, name: &str) -> anyhow::Result<usize> {
        let info = self.metadata.info(name).with_context(|| format!("the model lacks {name}"))?;
        Ok(info.shape.iter().rev().skip(1).product())
    }

    pub fn read(&mut self, name: &str) -> anyhow::Result<Matrix> {
        self.read_rows(name, 0..self.height(name)?)
    }

    pub fn read_rows(&mut self, name: &str, rows: Range<usize>) -> anyhow::Result<Matrix> {
        let info = self.metadata.info(name).with_context(|| format!("the model lacks {name}"))?;
        let width = *info.shape.last().context("a tensor has a shape")?;
        let row_bytes = width * info.dtype.bitsize() / 8;
        let (tensor_start, _) = info.data_offsets;
        let mut bytes = vec![0; rows.len() * row_bytes];
        self.source.seek(SeekFrom::Start(self.data_start + (tensor_start + rows.start * row_bytes) as u64))?;
        self.source.read_exact(&mut bytes)?;
        let values = match info.dtype {
            Dtype::F32 => bytes.as_chunks().0.iter().map(|value| f32::from_le_bytes(*value)).collect(),
            Dtype::F16 => bytes.as_chunks().0.iter().map(|value| f16::from_le_bytes(*value).to_f32()).collect(),
            other => bail!("{name} has the type {other}"),
        };
        Ok(Matrix { values, width })
    }
}
