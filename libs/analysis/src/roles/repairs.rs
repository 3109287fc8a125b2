//! Roles that the verb rules out. The model gives them to names, which show no case.

use fallweise_german::Case;

use super::Label;
use crate::clauses::Clause;
use crate::entry::Entry;
use crate::hash::is;
use crate::parse::Parse;
use crate::tag::Tag;

/// `labels` has one for each of the sentence's phrases.
pub fn apply(parse: &Parse, clause: &Clause, labels: &mut [Label]) {
    let Some(valency) = &clause.predicate.valency else { return };
    let is_person = |phrase: usize| {
        let head = parse.head_of(phrase);
        head.tag == Tag::Name || head.entry.has(Entry::PERSON)
    };
    let takes_two_accusatives = is!(clause.predicate.lemma, "lehren" | "kosten" | "nennen" | "fragen" | "lassen");
    let reports_speech = is!(clause.predicate.lemma, "sagen" | "meinen" | "berichten" | "betonen" | "mitteilen");

    // *Ich heiße Tom.*
    if valency.objects.has(Case::Nominative)
        && let Some([first, second]) = unjoined_pair(parse, clause, labels, [Label::Subject; 2])
    {
        let predicative = if parse.head_of(second).tag == Tag::Personal { first } else { second };
        labels[predicative] = Label::Predicative;
    }
    // *Ich gebe Frau Weber den Brief.*
    if valency.ditransitive
        && !takes_two_accusatives
        && let Some([first, _]) = unjoined_pair(parse, clause, labels, [Label::Direct; 2])
        && is_person(first)
        && parse.phrases[first].cells.cases().has(Case::Dative)
    {
        labels[first] = Label::Indirect;
    }
    // *Das sagte Bürgermeisterin Weber.*
    if reports_speech
        && let Some([first, second]) = unjoined_pair(parse, clause, labels, [Label::Subject, Label::Direct])
        && is!(parse.head_of(first).word, "das" | "dies")
        && is_person(second)
        && parse.phrases[second].cells.cases().has(Case::Nominative)
    {
        labels.swap(first, second);
    }
}

/// The clause's only two phrases with these labels, if they are not parts of one list, as *Anna und Tom* are.
fn unjoined_pair(parse: &Parse, clause: &Clause, labels: &[Label], wanted: [Label; 2]) -> Option<[usize; 2]> {
    let mut found = clause.phrases.iter().copied().filter(|phrase| wanted.contains(&labels[*phrase]));
    let pair = [found.next()?, found.next()?];
    let [first, second] = pair.map(|phrase| &parse.phrases[phrase]);
    let between = &parse.tokens[first.head..second.head];
    let is_joined =
        between.iter().any(|token| token.tag.is_separator() || matches!(token.tag, Tag::Conjunction | Tag::Comparison));
    (found.next().is_none() && pair.map(|phrase| labels[phrase]) == wanted && !is_joined).then_some(pair)
}
