//! Which of the foreseen mistakes are offered as options.

use std::cmp::Reverse;

use fallweise_german::determiner::Determiner;
use fallweise_german::diagnosis::{Answers, Plausibility};
use fallweise_german::{Case, learner_mistakes};
use rand::{Rng, RngExt};

/// The most plausible ones. Among equals, a form is drawn as often as learners have written it for this key.
pub fn choose(answers: &Answers, count: usize, rng: &mut impl Rng) -> Vec<String> {
    let key = &answers.accepted[0];
    let mut drawn = Vec::new();
    for mistake in answers.mistakes.iter().filter(|mistake| mistake.plausibility != Plausibility::NotOffered) {
        let weight = f64::from(1 + learner_mistakes::count(key, &mistake.form));
        // Sorting by such waiting times draws by weight, without putting back.
        let waiting_time = -rng.random::<f64>().ln() / weight;
        drawn.push((mistake, waiting_time));
    }
    drawn.sort_by(|(_, one), (_, other)| one.total_cmp(other));
    drawn.sort_by_key(|(mistake, _)| Reverse(mistake.plausibility));
    drawn.into_iter().take(count).map(|(mistake, _)| mistake.form.clone()).collect()
}

/// If no option would remain, the next case is let in.
pub fn withhold_later_cases(answers: &mut Answers, last_case: Case) {
    let cells: Vec<_> =
        [Determiner::Definite, Determiner::Indefinite].into_iter().flat_map(Determiner::cells).collect();
    let is_of_later_case = |form: &str| {
        let has_word = |article: &String| form.split(' ').any(|word| word == article);
        let first_case = cells.iter().filter(|(_, _, article)| has_word(article)).map(|(case, _, _)| *case).min();
        first_case.is_some_and(|case| case > last_case)
    };
    let mut offered = answers.mistakes.iter().filter(|mistake| mistake.plausibility != Plausibility::NotOffered);
    if offered.all(|mistake| is_of_later_case(&mistake.form)) {
        if let Some(next_case) = Case::all().find(|case| *case > last_case) {
            withhold_later_cases(answers, next_case);
        }
        return;
    }
    for mistake in answers.mistakes.iter_mut().filter(|mistake| is_of_later_case(&mistake.form)) {
        mistake.plausibility = Plausibility::NotOffered;
    }
}
