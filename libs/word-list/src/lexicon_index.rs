//! The lexicon's nouns and verbs, by any spelling of their lemma.

use std::collections::HashMap;
use std::sync::LazyLock;

use fallweise_german::lexicon::Lexicon;
use fallweise_german::noun::Noun;
use fallweise_german::verb::Verb;

fn index_by_lemma<T>(
    words: impl Iterator<Item = &'static T>,
    lemma: impl Fn(&T) -> &str,
) -> HashMap<String, Vec<&'static T>> {
    let mut index: HashMap<_, Vec<_>> = HashMap::new();
    for word in words {
        index.entry(spelling_key(lemma(word))).or_default().push(word);
    }
    index
}

/// The same for *Tür*, *tür* and *Tuer*, and for *kennenlernen* and *kennen lernen*.
pub fn spelling_key(word: &str) -> String {
    let spellings = [("ä", "ae"), ("ö", "oe"), ("ü", "ue"), ("ß", "ss"), (" ", "")];
    spellings.iter().fold(word.to_lowercase(), |word, (letter, pair)| word.replace(letter, pair))
}

pub fn nouns(lemma: &str) -> &'static [&'static Noun] {
    static NOUNS: LazyLock<HashMap<String, Vec<&Noun>>> =
        LazyLock::new(|| index_by_lemma(Lexicon::get().nouns.values(), |noun| &noun.lemma));
    NOUNS.get(&spelling_key(lemma)).map_or(&[], Vec::as_slice)
}

pub fn verbs(infinitive: &str) -> &'static [&'static Verb] {
    static VERBS: LazyLock<HashMap<String, Vec<&Verb>>> =
        LazyLock::new(|| index_by_lemma(Lexicon::get().verbs.values(), |verb| &verb.infinitive));
    VERBS.get(&spelling_key(infinitive)).map_or(&[], Vec::as_slice)
}
