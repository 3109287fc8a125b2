//! The questions that the engine makes on a step's words.

use std::sync::Arc;

use fallweise_german::rule::RuleId;
use fallweise_practice::card::{Card, WordCard};

use super::step::{Moment, Selection, Step};
use super::syllabus::Syllabus;
use super::word::{CourseWord, Headword};
use crate::drills::draft::Draft;
use crate::drills::{Recipe, articles, vocabulary};

/// The cards that come before the first question. With fewer, there would be nothing to choose from.
const FIRST_CARDS: usize = 3;
const HEARD_QUESTIONS: usize = 3;
const RECALL_QUESTIONS: usize = 4;

/// The words of one step, with those among which their questions choose.
pub(super) struct WordSet<'a> {
    words: &'a [CourseWord],
    /// One for each word.
    cards: Vec<WordCard>,
    /// The cards of the unit's earlier steps that also serve as options.
    earlier: Vec<WordCard>,
    syllabus: &'a Syllabus,
    moment: Moment,
}

impl<'a> WordSet<'a> {
    pub fn new(words: &'a [CourseWord], earlier: &[WordCard], syllabus: &'a Syllabus, moment: Moment) -> Self {
        let cards = words.iter().map(|word| word.card(syllabus.knows_perfect(moment))).collect();
        // A step's own words are alike in kind, which makes them the harder options.
        let earlier = if words.len() > FIRST_CARDS { Vec::new() } else { earlier.to_vec() };
        Self { words, cards, earlier, syllabus, moment }
    }

    pub fn cards(&self) -> &[WordCard] {
        &self.cards
    }

    /// Shows the cards in two groups, and asks for the meaning of each word after its group.
    pub fn introduce(&self, step: &mut Step) {
        let count = self.words.len();
        let split = if count > FIRST_CARDS + 1 { FIRST_CARDS } else { count };
        for group in [0..split, split..count].into_iter().filter(|group| !group.is_empty()) {
            let cards = self.cards[group.clone()].iter().cloned().map(Card::Word).collect();
            let shown = group.end;
            let recipes = group.map(|index| self.recipe(index, shown, "meaning", vocabulary::meaning_of)).collect();
            step.add_part(cards, recipes, Selection::Some(count), self.moment);
        }
    }

    /// Asks for the sound of some words, and for the German or the gender of some.
    pub fn deepen(&self, step: &mut Step) {
        step.add_part(Vec::new(), self.by_sound(), Selection::Some(HEARD_QUESTIONS), self.moment);
        step.add_part(Vec::new(), self.by_recall(), Selection::Some(RECALL_QUESTIONS), self.moment);
    }

    pub fn by_sound(&self) -> Vec<Recipe> {
        let count = self.words.len();
        let recipe = |index: usize| Recipe {
            heard: Some(self.cards[index].german.clone()),
            ..self.recipe(index, count, "sound", vocabulary::sound_of)
        };
        (0..count).map(recipe).collect()
    }

    pub fn by_recall(&self) -> Vec<Recipe> {
        let mut recipes = Vec::new();
        for (index, word) in self.words.iter().enumerate() {
            recipes.push(self.recipe(index, self.words.len(), "german", vocabulary::german_for));
            recipes.extend(self.gender(word));
        }
        recipes
    }

    /// The card has taught the gender, so no rule for endings is asked.
    fn gender(&self, word: &CourseWord) -> Option<Recipe> {
        let Headword::Noun(noun) = word.headword else { return None };
        let fact = RuleId::gender_of(noun);
        let can_be_asked = noun.has_singular() && self.syllabus.knows_rule(&fact, self.moment);
        let drill = articles::recipe(noun);
        let recipe = Recipe::new(&frame_of(word), "gender", move || Draft { table: None, ..(drill.draft)() });
        can_be_asked.then_some(Recipe { rule: Some(fact), ..recipe })
    }

    /// A question on the word at `index`, after `shown` of the cards.
    fn recipe(&self, index: usize, shown: usize, variant: &str, draft: fn(&WordCard, &[WordCard]) -> Draft) -> Recipe {
        let word = &self.words[index];
        let options: Arc<[WordCard]> = self.cards[..shown].iter().chain(&self.earlier).map(bare).collect();
        let recipe = Recipe::new(&frame_of(word), variant, move || draft(&options[index], &options));
        Recipe { rule: Some(word.review_item()), ..recipe }
    }
}

/// What a question needs of a card.
fn bare(card: &WordCard) -> WordCard {
    WordCard { german: card.german.clone(), meaning: card.meaning.clone(), gender: card.gender, ..WordCard::default() }
}

/// Slashes separate the parts of a question's id.
fn frame_of(word: &CourseWord) -> String {
    word.headword.id().replace('/', " ")
}
