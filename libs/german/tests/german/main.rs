//! The crate's tests, in one program so that the lexicon is read once.

mod conjugation;
mod diagnosis;
mod dictation;
mod grading;
mod heard;
mod lexicon;
mod reasons;
mod sentence;
mod syllabus;
mod vocabulary;

use fallweise_german::lexicon::Lexicon;
use fallweise_german::noun::Noun;

fn noun(id: &str) -> &'static Noun {
    Lexicon::get().nouns.get(id).unwrap_or_else(|| panic!("{id} is not in the lexicon"))
}
