//! Numbers as words.

const BELOW_TWENTY: [&str; 20] = [
    "null",
    "ein",
    "zwei",
    "drei",
    "vier",
    "fünf",
    "sechs",
    "sieben",
    "acht",
    "neun",
    "zehn",
    "elf",
    "zwölf",
    "dreizehn",
    "vierzehn",
    "fünfzehn",
    "sechzehn",
    "siebzehn",
    "achtzehn",
    "neunzehn",
];
const TENS_FROM_TWENTY: [&str; 8] =
    ["zwanzig", "dreißig", "vierzig", "fünfzig", "sechzig", "siebzig", "achtzig", "neunzig"];
/// Larger numbers are read digit by digit.
pub const MAX: u32 = 999_999_999;

/// As in counting: *eins*, *einhunderteins*.
pub fn cardinal(number: u32) -> String {
    if number % 100 == 1 { format!("{}s", stem(number)) } else { stem(number) }
}

/// As before a noun: *ein*, *einhundertein*.
pub fn stem(number: u32) -> String {
    // The words for what is left below a unit; none for a round number.
    let below = |unit: u32| if number.is_multiple_of(unit) { String::new() } else { stem(number % unit) };
    match number {
        0..20 => BELOW_TWENTY[number as usize].to_owned(),
        20..100 if number.is_multiple_of(10) => TENS_FROM_TWENTY[(number as usize - 20) / 10].to_owned(),
        20..100 => format!("{}und{}", below(10), stem(number / 10 * 10)),
        100..1_000 => format!("{}hundert{}", stem(number / 100), below(100)),
        1_000..1_000_000 => format!("{}tausend{}", stem(number / 1_000), below(1_000)),
        1_000_000..2_000_000 => format!("eine Million {}", below(1_000_000)).trim_end().to_owned(),
        _ => format!("{} Millionen {}", stem(number / 1_000_000), below(1_000_000)).trim_end().to_owned(),
    }
}

/// *neunzehnhundertachtundneunzig*; `None` where a year is read like any number.
pub fn year(number: u32) -> Option<String> {
    let rest = if number.is_multiple_of(100) { String::new() } else { cardinal(number % 100) };
    let is_read_in_hundreds = (1100..2000).contains(&number);
    is_read_in_hundreds.then(|| format!("{}hundert{rest}", stem(number / 100)))
}

/// Without its ending: *dritt-*, *zwanzigst-*.
pub fn ordinal_stem(number: u32) -> String {
    let last_two_digits = number % 100;
    let hundreds = if number > 100 { stem(number - last_two_digits) } else { String::new() };
    match last_two_digits {
        1 => format!("{hundreds}erst"),
        3 => format!("{hundreds}dritt"),
        7 => format!("{hundreds}siebt"),
        8 => format!("{hundreds}acht"),
        2..20 => format!("{}t", stem(number)),
        _ => format!("{}st", stem(number)),
    }
}
