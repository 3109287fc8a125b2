//! A verb that changes *e* to *i* does so in its command too.

use fallweise_german::Person;

use crate::draft::Edit;
use crate::forms::verbs::{self, Paradigm, VerbReading};
use crate::parse::Parse;
use crate::speller::Speller;
use crate::words::with_case_of;

pub fn mend(parse: &Parse, _: Option<&Speller>) -> Vec<Edit> {
    Vec::from_iter(at_start(parse))
}

fn at_start(parse: &Parse) -> Option<Edit> {
    let verb = usize::from(parse.small(0) == "bitte");
    let word = parse.words.get(verb)?;
    // *Gebe Gott!* is a wish, and *Nehm ich!* a short answer.
    let is_command = parse.words.last()? == "!" && !parse.words.iter().any(|word| word == "ich" || word == "Gott");
    let first_person = format!("{}e", word.strip_suffix('e').unwrap_or(word));
    let is_first_person = |reading: &&VerbReading| {
        reading.is_standard && reading.paradigm == Paradigm::Present && reading.person == Some(Person::FirstSingular)
    };
    let readings = verbs::readings(&first_person).iter().filter(is_first_person);
    let commands: Vec<&str> = readings.map(changed_command).collect::<Option<_>>()?;
    commands.first().filter(|_| is_command).map(|command| Edit::replace(verb, with_case_of(word, command)))
}

fn changed_command(reading: &VerbReading) -> Option<&'static str> {
    let keeps_its_e = reading.verb.base == "werden" || !reading.prefix.is_empty();
    reading.verb.changed_stem().filter(|stem| stem.contains('i') && !keeps_its_e)
}

#[test]
fn examples() {
    super::examples::check(
        mend,
        &[["Ess dein Brot!", "Iss dein Brot!"], ["Bitte spreche lauter!", "Bitte sprich lauter!"]],
        &["Fahr langsam!", "Werde gesund!", "Nehm ich gern!", "Geh nach Hause!", "Lies das!"],
    );
}
