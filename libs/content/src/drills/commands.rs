//! The imperative.

use anyhow::ensure;
use fallweise_german::conjugation::Order;
use fallweise_german::diagnosis::command::Addressee;
use fallweise_german::reason::{ReasonKind, because};
use fallweise_german::rule::RuleFamily;
use fallweise_german::verb::Verb;
use fallweise_german::wording::phrase;
use serde::Deserialize;

use super::draft::Draft;
use super::frame::Template;
use super::notes::other_variants;
use super::recipe::Recipe;
use super::verb_slots::{self, VerbShape};
use crate::tables;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CommandFrame {
    verb: String,
    to: Vec<Addressee>,
}

impl CommandFrame {
    pub fn recipes(&self, template: &Template) -> anyhow::Result<Vec<Recipe>> {
        let verb = verb_slots::verb(&self.verb)?;
        ensure!(!verb.imperatives().is_empty(), "{} has no imperative", verb.id);
        let order = verb_slots::checked_order(template, verb, VerbShape::Simple)?;
        ensure!(order == Order::Main, "a command has no {{final}}");
        Ok(self.to.iter().map(|addressee| recipe(template, verb, *addressee)).collect())
    }
}

fn recipe(template: &Template, verb: &'static Verb, addressee: Addressee) -> Recipe {
    let class = match reason_kind(verb, addressee) {
        ReasonKind::ImperativeDuChanges | ReasonKind::ImperativeDuKeepsVowel => "/strong",
        ReasonKind::ImperativeOfSein => "/sein",
        _ => "",
    };
    let rule = RuleFamily::Imperative.rule(format!("{addressee}{class}"));
    template.recipe(&addressee.to_string(), rule, move |template| draft(template, verb, addressee))
}

fn reason_kind(verb: &Verb, addressee: Addressee) -> ReasonKind {
    let forms = verb.imperatives();
    match (addressee, verb.changed_stem()) {
        _ if verb.base == "sein" => ReasonKind::ImperativeOfSein,
        (Addressee::Sie, _) => ReasonKind::ImperativeSie,
        (Addressee::Ihr, _) => ReasonKind::ImperativeIhr,
        // *du gibst*, and so *gib!*
        (_, Some(changed)) if changed == forms[0] => ReasonKind::ImperativeDuChanges,
        // *du fährst*, but *fahr!*
        (_, Some(changed)) if changed.contains(['ä', 'ö']) => ReasonKind::ImperativeDuKeepsVowel,
        // *arbeite!*
        _ if forms[0].ends_with('e') => ReasonKind::ImperativeDuWithE,
        _ => ReasonKind::ImperativeDu,
    }
}

fn draft(template: &Template, verb: &Verb, addressee: Addressee) -> Draft {
    let key = addressee.whole_commands(verb).swap_remove(0);
    let answers = addressee.answers(verb);
    let mut reasons = vec![because(reason_kind(verb, addressee)).word(&verb.base).form(&key.finite)];
    if !key.rest.is_empty() {
        reasons.push(because(ReasonKind::PrefixSeparates).word(&verb.infinitive).form(&key.rest));
    }
    reasons.extend(other_variants(&answers.usual()));
    let mut cues = verb_slots::cues(verb, template);
    cues.push(phrase(format!("to_{addressee}")));
    let sentence = verb_slots::sentence(&template.de, verb, addressee.person(), &key, Order::Main);
    Draft {
        cues,
        translation: template.en.clone(),
        hints: vec![because(ReasonKind::HintImperative)],
        reasons,
        table: Some(tables::imperative(verb, Some(addressee))),
        ..Draft::new(phrase("task_imperative"), sentence, answers)
    }
}
