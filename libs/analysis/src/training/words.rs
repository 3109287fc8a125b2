//! Compiles the public word lists and our own lexicon into `words.fst` and `verbs.txt`.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs;
use std::path::Path;

use anyhow::{Context, ensure};
use fallweise_german::adjective::{Adjective, ENDINGS};
use fallweise_german::gender_rule::GenderRule;
use fallweise_german::lexicon::Lexicon;
use fallweise_german::noun::Noun;
use fallweise_german::verb::Verb;
use fallweise_german::{Case, Level, Number, Person, Tense};

use crate::cells::Cells;
use crate::entry::{Entry, VerbField};
use crate::folding::fold;

/// Conjunctions and particles that neither list has.
const UNINFLECTED: &str = "ja nein bitte danke hallo doch mal zu je desto umso sowohl weder entweder dabei dafür dagegen daran darauf daraus darin darüber darum davon davor dazu damit woran worauf worüber wofür womit wovon";
/// A shorter stem before *-innen* is likely a coincidence: *Spinnen*.
const MIN_PERSON_STEM: usize = 4;

#[derive(Default)]
struct Words {
    entries: BTreeMap<String, Entry>,
    /// For each form of our own nouns, the cells that a public list may add.
    taught: HashMap<String, Cells>,
    verbs: Vec<String>,
    verb_numbers: HashMap<String, usize>,
}

/// `listed` is the output of `tools/analyzer_words.py`.
pub fn compile_lexicon(model: &Path, listed: &Path) -> anyhow::Result<()> {
    let mut words = Words::default();
    // Ours come first, since a form that two verbs share goes to the first.
    words.add_taught(Lexicon::get());
    for line in fs::read_to_string(listed)?.lines() {
        words.add_listed(line).with_context(|| format!("cannot read {line:?}"))?;
    }
    words.mark_persons();
    words.mark_genitive_names();
    ensure!(words.verbs.len() < Entry::VERB_MASK as usize, "an entry has no room for so many verbs");
    fs::write(model.join("verbs.txt"), words.verbs.join("\n") + "\n")?;
    let map = fst::Map::from_iter(words.entries.into_iter().map(|(form, entry)| (form, entry.bits())))?;
    fs::write(model.join("words.fst"), map.into_fst().into_inner())?;
    Ok(())
}

impl Words {
    fn add(&mut self, form: &str, entry: Entry) {
        *self.entries.entry(fold(form)).or_default() |= entry;
    }

    /// Adds the stem with each ending of an adjective.
    fn add_declined(&mut self, stem: &str, entry: Entry) {
        for ending in ENDINGS {
            self.add(&format!("{stem}{ending}"), entry);
        }
    }

    fn add_adjective(&mut self, plain: &str, stem: &str) {
        self.add(plain, Entry::ADJECTIVE);
        self.add_declined(stem, Entry::DECLINED_ADJECTIVE);
    }

    /// A new verb gets the next number.
    fn verb_number(&mut self, infinitive: &str) -> usize {
        let next = self.verbs.len() + 1;
        let number = *self.verb_numbers.entry(fold(infinitive)).or_insert(next);
        if number == next {
            self.verbs.push(infinitive.to_owned());
        }
        number
    }

    fn add_verb(&mut self, form: &str, infinitive: &str, flags: Entry) {
        let number = self.verb_number(infinitive);
        let field = if flags == Entry::PARTICIPLE { VerbField::Participle } else { VerbField::Finite };
        let entry = self.entries.entry(fold(form)).or_default();
        if entry.verb_number(field).is_none_or(|earlier| earlier == number) {
            *entry |= flags | Entry::of_verb_number(field, number);
        }
        // Both participles are also adjectives: *gekochte*, *kochend*.
        if flags == Entry::PARTICIPLE {
            self.add_declined(form, Entry::DECLINED_ADJECTIVE);
        } else if flags == Entry::INFINITIVE {
            let present_participle = format!("{form}d");
            self.add_adjective(&present_participle, &present_participle);
        }
    }

    fn add_taught(&mut self, lexicon: &Lexicon) {
        for noun in lexicon.nouns.values() {
            self.add_taught_noun(noun);
        }
        let mut verbs: Vec<&Verb> = lexicon.verbs.values().filter(|verb| !verb.infinitive.contains(' ')).collect();
        verbs.sort_by_key(|verb| verb.level);
        // Verbs that add *ge-* come first, so that the participle *gehört* goes to *hören* and not to *gehören*.
        for verb in verbs.iter().filter(|verb| verb.takes_ge()).chain(&verbs) {
            for participle in &verb.participles {
                self.add_verb(participle, &verb.infinitive, Entry::PARTICIPLE);
            }
        }
        for verb in verbs {
            self.add_taught_verb(verb);
        }
        for adjective in lexicon.adjectives.values() {
            self.add_taught_adjective(adjective);
        }
        let other_words = lexicon.other_words.values().map(|other| other.word.as_str());
        for word in other_words.chain(UNINFLECTED.split(' ')) {
            self.add(word, Entry::UNINFLECTED);
        }
    }

    fn add_taught_noun(&mut self, noun: &Noun) {
        let is_person = noun.gender_rule == GenderRule::Person || (noun.weak && noun.gloss.contains("male"));
        let flags = if is_person { Entry::PERSON } else { Entry::empty() };
        // The lists have rare namesakes of everyday nouns (*die Bus*), which would hide a learner's wrong gender.
        let open_to_lists =
            if noun.level == Level::A1 { Cells::PLURAL | Cells::column(noun.gender()) } else { Cells::all() };
        for number in Number::all() {
            for case in Case::all() {
                let cells: Cells = noun.genders_in(number).iter().map(|gender| Cells::of(case, *gender)).collect();
                for form in noun.forms(case, number) {
                    self.add(&form, Entry::of_cells(cells) | flags);
                    self.taught.insert(fold(&form), open_to_lists);
                }
            }
        }
    }

    /// Every form but the participle.
    fn add_taught_verb(&mut self, verb: &Verb) {
        self.add_verb(&verb.infinitive, &verb.infinitive, Entry::INFINITIVE);
        self.add_finite_forms(verb, Tense::Present, Entry::PRESENT);
        self.add_finite_forms(verb, Tense::SimplePast, Entry::PAST);
        if !verb.prefix().is_empty() {
            self.add_verb(&format!("{}zu{}", verb.prefix(), verb.base), &verb.infinitive, Entry::ZU_INFINITIVE);
        } else if !verb.modal && verb.base != "sein" {
            // The imperative keeps a change to *i* (*gib*), but no umlaut (*fahr*).
            let stem = verb.changed_stem().filter(|stem| !stem.contains(['ä', 'ö'])).unwrap_or(verb.stem());
            self.add_verb(stem, &verb.infinitive, Entry::IMPERATIVE);
        }
    }

    /// A separable prefix is joined: *anrufe*.
    fn add_finite_forms(&mut self, verb: &Verb, tense: Tense, tense_flag: Entry) {
        for person in Person::all() {
            for form in verb.forms(tense, person, &[]) {
                let joined = format!("{}{}", form.rest, form.finite);
                self.add_verb(&joined, &verb.infinitive, tense_flag | person_flag(person as u32));
            }
        }
    }

    fn add_taught_adjective(&mut self, adjective: &Adjective) {
        self.add_adjective(&adjective.lemma, adjective.stem.as_ref().unwrap_or(&adjective.lemma));
        for form in adjective.comparatives.iter().chain(&adjective.superlative_stems) {
            self.add_adjective(form, form);
        }
    }

    /// A line has a kind, a form, and a noun's cell or a verb's infinitive. `None` if it is malformed.
    fn add_listed(&mut self, line: &str) -> Option<()> {
        let columns: Vec<&str> = line.split('\t').collect();
        let [kind, form, detail] = columns[..] else { return None };
        // The kind of a finite form ends in the number of its person: `present-2`.
        let (kind, person) = match kind.split_once('-') {
            Some((tense, digit)) if digit.len() == 1 => (tense, digit.parse().ok().map(person_flag)),
            _ => (kind, None),
        };
        match kind {
            "noun" => {
                let allowed = self.taught.get(&fold(form)).copied().unwrap_or(Cells::all());
                let cell_number: u8 = detail.parse().ok()?;
                self.add(form, Entry::of_cells(allowed) & Entry::from_bits_retain(1 << cell_number));
            }
            "name" => self.add(form, Entry::NAME),
            "place" => self.add(form, Entry::PLACE),
            // The stem of a noun such as *Angestellter*.
            "adjective" if form.starts_with(char::is_uppercase) => {
                self.add_declined(form, Entry::DECLINED_ADJECTIVE | Entry::PERSON);
            }
            "adjective" => self.add_with_regular_degrees(form),
            "infinitive" => self.add_verb(form, detail, Entry::INFINITIVE),
            "zu-infinitive" => self.add_verb(form, detail, Entry::ZU_INFINITIVE),
            "participle" => self.add_verb(form, detail, Entry::PARTICIPLE),
            "imperative" => self.add_verb(form, detail, Entry::IMPERATIVE),
            "present" => self.add_verb(form, detail, Entry::PRESENT | person?),
            "past" => self.add_verb(form, detail, Entry::PAST | person?),
            "subjunctive" => self.add_verb(form, detail, person?),
            _ => return None,
        }
        Some(())
    }

    /// *leise*, *leiser*, *leisesten*.
    fn add_with_regular_degrees(&mut self, adjective: &str) {
        let stem = adjective.strip_suffix('e').unwrap_or(adjective);
        let comparative = format!("{stem}er");
        let needs_e = stem.ends_with(['d', 't', 's', 'ß', 'z']) && !stem.ends_with("end");
        let superlative_stem = if needs_e { format!("{stem}est") } else { format!("{stem}st") };
        self.add_adjective(adjective, stem);
        self.add_adjective(&comparative, &comparative);
        self.add_adjective(&format!("{superlative_stem}en"), &superlative_stem);
    }

    /// *Annas*, unless that is a name itself or a form of one of our nouns.
    fn mark_genitive_names(&mut self) {
        let name_or_place = Entry::NAME | Entry::PLACE;
        let names = self.entries.iter().filter(|(_, entry)| entry.has(name_or_place));
        let genitives: Vec<String> =
            names.map(|(name, _)| format!("{name}s")).filter(|form| !self.taught.contains_key(form)).collect();
        for genitive in genitives {
            let entry = self.entries.entry(genitive).or_default();
            if !entry.has(name_or_place) {
                *entry |= Entry::GENITIVE_NAME;
            }
        }
    }

    /// Where there is a *Lehrerin*, she and the *Lehrer* are people.
    fn mark_persons(&mut self) {
        let plurals = self.entries.iter().filter(|(_, entry)| entry.cells().intersects(Cells::PLURAL));
        let stems = plurals.filter_map(|(plural, _)| plural.strip_suffix("innen"));
        let stems: BTreeSet<String> = stems.filter(|stem| stem.len() >= MIN_PERSON_STEM).map(String::from).collect();
        for stem in stems {
            for ending in ["", "e", "en", "n", "s", "in", "innen"] {
                if let Some(entry) = self.entries.get_mut(&format!("{stem}{ending}"))
                    && !entry.cells().is_empty()
                {
                    *entry |= Entry::PERSON;
                }
            }
        }
    }
}

/// The bit of a finite form's person, counted from 0 in the order of [`Person`].
fn person_flag(number: u32) -> Entry {
    Entry::from_bits_retain(1 << (Entry::PERSONS_SHIFT + number))
}
