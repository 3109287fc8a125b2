//! What the proofreader tells the learner. Spans count code points, and their end is exclusive.

use fallweise_analysis::analysis::Span;
use fallweise_german::Bilingual;
use fallweise_german::rule::RuleId;
use fallweise_german::wording::{self, Arguments};

#[derive(Clone, Debug)]
pub struct Finding {
    /// The place to mark. It is empty where something is missing.
    pub span: Span,
    /// Empty where the place is sure but the mend is not. There are several where a word moves past another finding.
    pub edits: Vec<TextEdit>,
    pub diagnosis: Diagnosis,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextEdit {
    pub span: Span,
    /// It carries the spaces that it needs.
    pub text: String,
}

#[derive(Clone, Debug)]
pub struct Diagnosis {
    pub kind: Kind,
    pub rule: RuleId,
    /// What must also be known of one word, such as its gender.
    pub word_fact: Option<RuleId>,
    /// Points to the mistake, and gives no correction away.
    pub hint: Bilingual,
    pub cause: Bilingual,
}

/// The headings under which a learner's mistakes are counted. Each has a name and a hint in `findings.ftl`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    Gender,
    Case,
    Article,
    AdjectiveEnding,
    NounEnding,
    Pronoun,
    VerbAgreement,
    VerbForm,
    Auxiliary,
    Zu,
    SeparableVerb,
    Reflexive,
    WordOrder,
    Preposition,
    Negation,
    /// Also *als* and *wie*, and *das* and *dass*.
    Connector,
    Spelling,
    Capital,
    Punctuation,
    /// A word that is missing, extra or unfitting, by no rule that we can name.
    Wording,
    /// The mend is not known.
    Unsure,
}

impl Kind {
    pub fn name(self) -> Bilingual {
        wording::finding(&format!("finding-kind-{self}"), &Arguments::default())
    }

    pub(crate) fn hint(self) -> Bilingual {
        wording::finding(&format!("finding-hint-{self}"), &Arguments::default())
    }
}

/// The text with the edits of all findings.
pub fn corrected(text: &str, findings: &[Finding]) -> String {
    let mut edits: Vec<&TextEdit> = findings.iter().flat_map(|finding| &finding.edits).collect();
    edits.sort_by_key(|edit| (edit.span.start, edit.span.end));
    let mut letters: Vec<char> = text.chars().collect();
    for edit in edits.into_iter().rev() {
        letters.splice(edit.span.start as usize..edit.span.end as usize, edit.text.chars());
    }
    letters.into_iter().collect()
}
