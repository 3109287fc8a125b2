//! The imperative.

use anyhow::ensure;
use fallweise_german::conjugation::Order;
use fallweise_german::diagnosis::command::Addressee;
use fallweise_german::reason::ReasonKind;
use fallweise_german::rule::RuleFamily;
use fallweise_german::verb::Verb;
use serde::Deserialize;

use super::draft::Draft;
use super::draft::other_variants;
use super::frame::Template;
use super::recipe::Recipe;
use super::verb_slots;
use crate::tables;
use fallweise_german::reason::because;
use fallweise_german::wording::phrase;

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
        ensure!(
            verb_slots::check(template, verb, !verb.prefix().is_empty())? == Order::Main,
            "a command has no {{final}}"
        );
        let recipe = |&addressee: &Addressee| {
            let class = match rule(verb, addressee) {
                ReasonKind::ImperativeDuChanges | ReasonKind::ImperativeDuKeepsVowel => "/strong",
                ReasonKind::ImperativeOfSein => "/sein",
                _ => "",
            };
            let rule = RuleFamily::Imperative.rule(format!("{addressee}{class}"));
            template.recipe(&addressee.to_string(), rule, move |template| draft(template, verb, addressee))
        };
        Ok(self.to.iter().map(recipe).collect())
    }
}

fn rule(verb: &Verb, addressee: Addressee) -> ReasonKind {
    let forms = verb.imperatives();
    match (addressee, verb.changed_stem()) {
        _ if verb.base == "sein" => ReasonKind::ImperativeOfSein,
        (Addressee::Sie, _) => ReasonKind::ImperativeSie,
        (Addressee::Ihr, _) => ReasonKind::ImperativeIhr,
        (_, Some(changed)) if changed == forms[0] => ReasonKind::ImperativeDuChanges,
        (_, Some(changed)) if changed.contains(['ä', 'ö']) => ReasonKind::ImperativeDuKeepsVowel,
        _ if forms[0].ends_with('e') => ReasonKind::ImperativeDuWithE,
        _ => ReasonKind::ImperativeDu,
    }
}

fn draft(template: &Template, verb: &Verb, addressee: Addressee) -> Draft {
    let text =
        if addressee == Addressee::Sie { template.de.replace("{verb}", "{verb} Sie") } else { template.de.clone() };
    let key = addressee.commands(verb).swap_remove(0);
    let answers = addressee.answers(verb);
    let mut reasons = vec![because(rule(verb, addressee)).word(&verb.base).form(&key.finite)];
    reasons.extend(
        (!key.rest.is_empty()).then(|| because(ReasonKind::PrefixSeparates).word(&verb.infinitive).form(&key.rest)),
    );
    reasons.extend(other_variants(&answers.accepted));
    Draft {
        cues: verb_slots::cues(verb).into_iter().chain([phrase(format!("to_{addressee}"))]).collect(),
        translation: template.en.clone(),
        hints: vec![because(ReasonKind::HintImperative)],
        reasons,
        table: Some(tables::imperative(verb, Some(addressee))),
        ..Draft::new(
            phrase("task_imperative"),
            verb_slots::sentence(&text, verb, addressee.person(), &key, Order::Main),
            answers,
        )
    }
}
