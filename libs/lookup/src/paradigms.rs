//! The tables of a word's forms.

use fallweise_german::adjectival_noun::AdjectivalNoun;
use fallweise_german::adjective::{self, Adjective};
use fallweise_german::conjugation::{Order, VerbForm};
use fallweise_german::determiner::{Determiner, definite};
use fallweise_german::dictionary::Entry;
use fallweise_german::noun::Noun;
use fallweise_german::verb::Verb;
use fallweise_german::wording::{german, phrase};
use fallweise_german::{Bilingual, Case, Gender, Number, Person, Tense, pronoun};

/// Stands between the variants in one cell.
const OR: &str = " / ";

pub struct Paradigm {
    pub title: Bilingual,
    /// Empty where the rows speak for themselves.
    pub columns: Vec<Bilingual>,
    pub rows: Vec<Row>,
}

pub struct Row {
    pub label: Bilingual,
    /// Set where the label names one.
    pub case: Option<Case>,
    pub cells: Vec<String>,
}

pub fn paradigms(entry: Entry) -> Vec<Paradigm> {
    match entry {
        Entry::Noun(noun) => vec![of_noun(noun)],
        Entry::AdjectivalNoun(noun) => of_adjectival_noun(noun),
        Entry::Verb(verb) => of_verb(verb),
        Entry::Adjective(adjective) => of_adjective(adjective),
        Entry::GradableAdverb(_) | Entry::Place(_) | Entry::Preposition(..) | Entry::Other(_) => Vec::new(),
    }
}

fn by_case(title: &str, columns: Vec<Bilingual>, cells: impl Fn(Case) -> Vec<String>) -> Paradigm {
    let rows = Case::all().map(|case| Row { label: phrase(case), case: Some(case), cells: cells(case) });
    Paradigm { title: phrase(title), columns, rows: rows.collect() }
}

fn of_noun(noun: &Noun) -> Paradigm {
    let numbers: Vec<Number> =
        Number::all().filter(|number| !noun.forms(Case::Nominative, *number).is_empty()).collect();
    let cell = |case, number| {
        let mut articles: Vec<&str> =
            noun.taught_genders(number).iter().map(|gender| definite(case, *gender)).collect();
        articles.dedup();
        format!("{} {}", articles.join("/"), noun.taught_forms(case, number).join(OR))
    };
    let columns = numbers.iter().map(phrase).collect();
    by_case("table_declension", columns, |case| numbers.iter().map(|number| cell(case, *number)).collect())
}

fn of_adjectival_noun(noun: &AdjectivalNoun) -> Vec<Paradigm> {
    let genders = noun.columns();
    let table = |title, article: Option<Determiner>| {
        by_case(title, genders.iter().map(phrase).collect(), |case| {
            let cell = |gender: &Gender| with_article(article, case, *gender, |used| noun.form(used, case, *gender));
            genders.iter().map(cell).collect()
        })
    };
    ARTICLES.into_iter().map(|(title, article)| table(title, article)).collect()
}

const ARTICLES: [(&str, Option<Determiner>); 3] = [
    ("table_adjectives_definite", Some(Determiner::Definite)),
    ("table_adjectives_indefinite", Some(Determiner::Indefinite)),
    ("table_adjectives_none", None),
];

/// `form` gets the article that is really used, since *ein* has no plural.
fn with_article(
    article: Option<Determiner>,
    case: Case,
    gender: Gender,
    form: impl Fn(Option<Determiner>) -> String,
) -> String {
    match article.and_then(|determiner| determiner.form(case, gender)) {
        Some(word) => format!("{word} {}", form(article)),
        None => form(None),
    }
}

fn of_adjective(adjective: &Adjective) -> Vec<Paradigm> {
    let Some(stem) = &adjective.stem else { return Vec::new() };
    let table = |title, article: Option<Determiner>| {
        by_case(title, Gender::all().map(phrase).collect(), |case| {
            let form = |gender| move |used| format!("{stem}{}", adjective::ending(used, case, gender));
            Gender::all().map(|gender| with_article(article, case, gender, form(gender))).collect()
        })
    };
    ARTICLES.into_iter().map(|(title, article)| table(title, article)).collect()
}

fn of_verb(verb: &Verb) -> Vec<Paradigm> {
    let in_tenses = |title, is_wanted: fn(&Tense) -> bool| {
        let tenses: Vec<Tense> = Tense::all().filter(is_wanted).collect();
        by_person(verb, title, tenses.iter().map(phrase).collect(), |person| {
            tenses.iter().map(|tense| verb.forms(*tense, person, &verb.auxiliaries)).collect()
        })
    };
    let moods = vec![phrase("first_subjunctive"), phrase("second_subjunctive")];
    let subjunctive = by_person(verb, "table_subjunctive", moods, |person| {
        let finite = [verb.first_subjunctive(person), verb.second_subjunctive(person)];
        finite.into_iter().map(|form| vec![verb.simple_form(form)]).collect()
    });
    vec![
        in_tenses("table_simple_tenses", |tense| tense.is_simple()),
        in_tenses("table_compound_tenses", |tense| !tense.is_simple()),
        subjunctive,
        other_forms(verb),
    ]
}

/// `forms` gives the variants for each column.
fn by_person(
    verb: &Verb,
    title: &str,
    columns: Vec<Bilingual>,
    forms: impl Fn(Person) -> Vec<Vec<VerbForm>>,
) -> Paradigm {
    let row = |person: Person| Row {
        label: german(if verb.impersonal { "es" } else { person.pronouns() }),
        case: None,
        cells: forms(person).into_iter().map(|variants| written(verb, person, variants)).collect(),
    };
    let persons = Person::all().filter(|person| !verb.impersonal || *person == Person::ThirdSingular);
    Paradigm { title: phrase(title), columns, rows: persons.map(row).collect() }
}

fn written(verb: &Verb, person: Person, variants: Vec<VerbForm>) -> String {
    let text = |form: VerbForm| {
        let with_pronoun = verb.reflexive.map(|case| format!("{} {}", form.finite, pronoun::reflexive(person, case)));
        VerbForm { finite: with_pronoun.unwrap_or(form.finite), ..form }.text(Order::Main)
    };
    Vec::from_iter(variants.into_iter().map(text)).join(OR)
}

fn other_forms(verb: &Verb) -> Paradigm {
    let row = |label: &str, cell: String| Row { label: phrase(label), case: None, cells: vec![cell] };
    let mut rows =
        vec![row("past_participle", verb.participles.join(OR)), row("infinitive_with_zu", verb.infinitive_with_zu())];
    let commands: Vec<VerbForm> = verb.imperatives().into_iter().map(|form| verb.simple_form(form)).collect();
    if !commands.is_empty() {
        let to_ihr = verb.forms(Tense::Present, Person::SecondPlural, &[]);
        let to_sie = verb.simple_form(format!("{} Sie", verb.first_subjunctive(Person::ThirdPlural)));
        let all = [
            written(verb, Person::SecondSingular, commands),
            written(verb, Person::SecondPlural, to_ihr),
            written(verb, Person::ThirdPlural, vec![to_sie]),
        ];
        rows.push(row("imperative", all.join(", ")));
    }
    Paradigm { title: phrase("table_other_forms"), columns: Vec::new(), rows }
}
