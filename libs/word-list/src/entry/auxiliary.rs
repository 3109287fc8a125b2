//! Parses the auxiliary of a verb's perfect, alone or before its participle.

/// In bytes. It keeps a separable prefix such as *fort* from being taken for a participle.
const SHORTEST_PARTICIPLE: usize = 5;

#[derive(Clone, Copy)]
pub enum ListedAuxiliary {
    Haben,
    Sein,
    Both,
}

impl ListedAuxiliary {
    pub fn third_person(self) -> &'static str {
        match self {
            Self::Haben => "hat",
            Self::Sein => "ist",
            Self::Both => "hat/ist",
        }
    }
}

fn auxiliary_named(word: &str) -> Option<ListedAuxiliary> {
    match word.trim_matches([' ', '.', '+', '(', ')']).to_lowercase().as_str() {
        "hat" | "haben" | "h" => Some(ListedAuxiliary::Haben),
        "ist" | "sein" | "s" => Some(ListedAuxiliary::Sein),
        _ => None,
    }
}

/// The auxiliary of `hat`, `+ sein` or `h/s`.
pub fn auxiliary_in(text: &str) -> Option<ListedAuxiliary> {
    let named = text.split('/').map(auxiliary_named).collect::<Option<Vec<_>>>()?;
    match named[..] {
        [only] => Some(only),
        _ => Some(ListedAuxiliary::Both),
    }
}

pub struct Perfect<'a> {
    pub auxiliary: ListedAuxiliary,
    pub participle: &'a str,
}

/// `hat gemacht`, but not `hat vor` and `ist auf`, which are forms of the present.
pub fn parse_perfect(form: &str) -> Option<Perfect<'_>> {
    let form = form.strip_prefix("er ").unwrap_or(form);
    let (first_word, rest) = form.split_once(' ')?;
    let auxiliary = auxiliary_in(first_word)?;
    let last_word = rest.rsplit(' ').next().unwrap_or_default();
    let is_participle = last_word.len() >= SHORTEST_PARTICIPLE
        && last_word.ends_with(['t', 'n'])
        && last_word.starts_with(char::is_lowercase);
    is_participle.then_some(Perfect { auxiliary, participle: rest })
}
