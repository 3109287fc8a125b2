//! The proofreader's model: a German BERT, run twice over with weights of eight bits.
//!
//! With our adapter it labels words ([`tagger`]), and as it was published it rates words in a gap ([`language`]).

mod bert;
pub mod files;
mod language;
mod pieces;
mod tagger;

use std::fs::File;
use std::io::Cursor;
use std::path::Path;

use fallweise_neural::tensors::TensorFile;
use fallweise_proofreading::clues::CluedWord;
use fallweise_proofreading::model::{Blank, Judgement, Model};

use crate::bert::Embeddings;
use crate::language::LanguageModel;
use crate::pieces::Vocabulary;
use crate::tagger::Tagger;

static ADAPTER: &[u8] = include_bytes!("../model/adapter.safetensors");

pub struct Encoder {
    vocabulary: Vocabulary,
    embeddings: Embeddings,
    tagger: Tagger,
    language: LanguageModel,
}

impl Encoder {
    /// The folder must have passed [`files::ModelFiles::fetch`].
    pub fn load(folder: &Path) -> anyhow::Result<Self> {
        let mut base = TensorFile::open(File::open(folder.join(files::WEIGHTS.name))?)?;
        let mut adapter = TensorFile::open(Cursor::new(ADAPTER))?;
        Ok(Self {
            vocabulary: Vocabulary::parse(&std::fs::read_to_string(folder.join(files::VOCABULARY.name))?)?,
            embeddings: Embeddings::load(&mut base)?,
            tagger: Tagger::load(&mut base, &mut adapter)?,
            language: LanguageModel::load(&mut base)?,
        })
    }
}

impl Model for Encoder {
    fn judge(&self, sentences: &[Vec<CluedWord>]) -> Vec<Vec<Judgement>> {
        self.tagger.judge(&self.vocabulary, &self.embeddings, sentences)
    }

    fn rate(&self, blanks: &[Blank]) -> Vec<Vec<f32>> {
        self.language.rate(&self.vocabulary, &self.embeddings, blanks)
    }

    fn common_words(&self) -> &[String] {
        &self.vocabulary.whole_words
    }
}
