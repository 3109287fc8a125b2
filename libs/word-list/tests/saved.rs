//! One list, saved in every way that people save one.

use std::cell::Cell;
use std::io::{Cursor, Write};

use fallweise_word_list::{
    Cancellation, Choices, ColumnChoice, Encoding, ListError, MAX_BYTES, Role, Row, SkipReason, Word, read, read_with,
};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const LIST: [[&str; 2]; 7] = [
    ["der Tisch, -e", "table"],
    ["die Tür, -en", "door"],
    ["das Haus, ¨-er", "house"],
    ["der Lehrer, -", "teacher"],
    ["das Füllhorn, ¨-er", "horn of plenty"],
    ["gehen", "to go"],
    ["sich freuen", "to be glad"],
];

/// The list as a text, with `line` writing each row.
fn lines(line: impl Fn(&str, &str) -> String) -> String {
    LIST.map(|[german, english]| line(german, english) + "\n").concat()
}

/// The words of a file in which only headings may be skipped.
fn words(file: impl AsRef<[u8]>) -> Vec<Word> {
    let mut words = Vec::new();
    for row in read(file.as_ref()).unwrap() {
        match row {
            Row::Word(word) => words.push(word),
            Row::Skipped { skipped: SkipReason::Heading, .. } => {}
            Row::Skipped { .. } => panic!("{row:?}"),
        }
    }
    words
}

struct SheetCell {
    row: u32,
    column: u16,
    text: String,
}

fn cell(row: u32, column: u16, text: &str) -> SheetCell {
    SheetCell { row, column, text: text.to_owned() }
}

fn workbook(cells: impl IntoIterator<Item = SheetCell>) -> Vec<u8> {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let sheet = workbook.add_worksheet();
    for SheetCell { row, column, text } in cells {
        sheet.write(row, column, text).unwrap();
    }
    workbook.save_to_buffer().unwrap()
}

/// It has a title, a header, an empty first column, and English before German.
fn list_as_workbook() -> Vec<u8> {
    let mut cells = vec![cell(0, 0, "Lektion 3"), cell(2, 1, "English"), cell(2, 2, "Deutsch")];
    for (row, [german, english]) in (3..).zip(LIST) {
        cells.push(cell(row, 1, english));
        cells.push(cell(row, 2, german));
    }
    workbook(cells)
}

#[test]
fn every_way_of_saving_gives_the_same_words() {
    let tabs = lines(|german, english| format!("{german}\t{english}"));
    let clean = words(&tabs);
    let forms: Vec<_> =
        clean.iter().map(|word| format!("{} {} {}{}", word.article, word.lemma, word.plural, word.perfect)).collect();
    assert_eq!(
        forms[2..],
        [
            "das Haus Häuser",
            "der Lehrer Lehrer",
            "das Füllhorn Füllhörner",
            " gehen ist gegangen",
            " sich freuen hat sich gefreut"
        ]
    );

    let semicolons = lines(|german, english| format!("{german};{english}"));
    let anki_notes = lines(|german, english| format!("Deutsch\t<b>{german}</b>[sound:a.mp3]\t{english}&nbsp;\ta1"));
    let files: [Vec<u8>; 9] = [
        lines(|german, english| format!("\"{german}\",{english}")).into(),
        lines(|german, english| format!("{english};{german}\r")).into(),
        lines(|german, english| format!("{german} – {english}")).into(),
        lines(|german, english| format!("{german} = {english}")).replace('ü', "u\u{308}").into(),
        format!("\u{feff}sep=;\nMeine Wörter;\n\nDeutsch;Englisch\n{semicolons};\n").into(),
        format!("Vokabeln, Woche 2\nGerman word;Meaning\n{semicolons}").replace('\n', "\r").into(),
        format!("\u{feff}{tabs}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        format!("#separator:tab\n#html:true\n#deck column:1\n#tags column:4\n{anki_notes}").into(),
        list_as_workbook(),
    ];
    for (number, file) in files.iter().enumerate() {
        assert_eq!(words(file), clean, "file {number}");
    }
}

#[test]
fn a_bad_byte_costs_its_row_alone() {
    let file = ["die Tür;door\n".as_bytes(), b"der B\xe4r;bear\n", "der Löffel;spoon\n".as_bytes()].concat();
    let rows = read(&file).unwrap();
    let [Row::Word(door), Row::Skipped { row: 2, skipped: SkipReason::Encoding, .. }, Row::Word(spoon)] = &rows[..]
    else {
        panic!("{rows:?}")
    };
    assert_eq!([&door.lemma, &spoon.lemma], ["Tür", "Löffel"]);
}

#[test]
fn excels_encoding_is_read_once_it_is_chosen() {
    let text = lines(|german, english| format!("{german};{english}"));
    let choices = Choices { encoding: Encoding::Windows1252, ..Choices::default() };
    let (file, ..) = encoding_rs::WINDOWS_1252.encode(&text);
    let list = read_with(&file, &choices, Cancellation::NEVER).unwrap();
    assert_eq!(list.rows, read(text.as_bytes()).unwrap());
}

#[test]
fn the_learners_choice_overrules_a_detected_role() {
    let choose = |column, role| ColumnChoice { sheet: 0, column, role };
    let choices = Choices { columns: vec![choose(1, Role::Ignored), choose(2, Role::Meaning)], ..Choices::default() };
    let file = "Deutsch;English;Français\nder Tisch;table;la table\ndie Tür;door;la porte";
    let list = read_with(file.as_bytes(), &choices, Cancellation::NEVER).unwrap();
    let roles: Vec<_> = list.sheets[0].columns.iter().map(|column| column.role).collect();
    assert_eq!(roles, [Role::German, Role::Ignored, Role::Meaning]);
    assert!(matches!(&list.rows[1], Row::Word(door) if door.meaning == "la porte"));
}

#[test]
fn a_cell_is_read_by_what_stands_around_it() {
    let first = |file: &str| words(file).swap_remove(0);
    assert_eq!(
        first("kriechen,kroch,gekrochen,s\nraten,riet,geraten,h\nfliehen,floh,geflohen,s").perfect,
        "ist gekrochen"
    );
    assert_eq!(first("der Bruch - fracture; fraction\ndie Tür - door").meaning, "fracture; fraction");
    assert_eq!(first("German;Example;English\nder Bus;der Bus kommt gleich;the bus is coming").meaning, "");
    assert_eq!(first("übersetzen, setzt über, setzte über, hat übergesetzt\tto ferry").past, "setzte über");
    assert_eq!(first("der Hafen, ä, -\tport").other_plurals, [""; 0]);
    assert_eq!(first("der Arzt, die Ärzte doctor\ndas Rezept, -e prescription").meaning, "");
    assert!(first("die Lehrer - teachers").disagreements.is_empty());
    assert_eq!(first("Woche 2,,\nInfinitiv,Präteritum,Partizip\nraten,riet,geraten").lemma, "raten");
    assert_eq!(words("der Maler, -; die Malerin, -nen\tpainter").len(), 2);
    let rows = read("Morgen\ttomorrow\nTisch\ttable".as_bytes()).unwrap();
    assert!(matches!(&rows[..], [Row::Skipped { .. }, Row::Word(_)]), "{rows:?}");
}

#[test]
fn every_sheet_is_read() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    for (name, entry) in [("Nomen", "der Tisch"), ("Verben", "gehen")] {
        workbook.add_worksheet().set_name(name).unwrap().write_row(0, 0, [entry, "something"]).unwrap();
    }
    let lemmas: Vec<_> = words(workbook.save_to_buffer().unwrap()).into_iter().map(|word| word.lemma).collect();
    assert_eq!(lemmas, ["Tisch", "gehen"]);
}

#[test]
fn a_plural_mark_is_taught_only_where_the_dictionary_confirms_it() {
    let [compound, unknown, spelled, person] =
        &words("der Wolkenzaun, ¨-e\nder Knorzel, -en\nder Blurf, die Blürfe\nder/die Bekannte, -n")[..]
    else {
        panic!("not four words")
    };
    assert_eq!([&compound.plural, &unknown.plural, &spelled.plural], ["Wolkenzäune", "", "Blürfe"]);
    assert!(!unknown.unconfirmed.is_empty());
    assert_eq!(person.article, "der");
    assert_eq!(person.other_articles, ["die"]);
}

#[test]
fn a_huge_shared_string_counts_each_time_it_is_used() {
    let cells = (0..300).flat_map(|row| (0..30).map(move |column| cell(row, column, &"x".repeat(30_000))));
    assert_eq!(read(&workbook(cells)), Err(ListError::UnpacksTooLarge));
}

#[test]
fn the_work_stops_when_nobody_waits() {
    let text = "der Tisch;table\n".repeat(3_000);
    let sheet = workbook((0..3_000).map(|row| cell(row, 0, "der Tisch")));
    for file in [text.as_bytes(), &sheet] {
        let asked = Cell::new(0);
        let is_wanted = || {
            asked.set(asked.get() + 1);
            asked.get() <= 100
        };
        assert_eq!(read_with(file, &Choices::default(), Cancellation(&is_wanted)).unwrap_err(), ListError::Cancelled);
        assert_eq!(asked.get(), 101);
    }
}

#[test]
fn articles_and_plurals_may_have_columns_of_their_own() {
    let expected = words("der Tisch, -e;table\ndas Füllhorn, ¨-er;horn\ndie Hand, ¨-e;Hand");
    for file in [
        "der;Tisch;Tische;table\ndas;Füllhorn;Füllhörner;horn\ndie;Hand;Hände;Hand",
        "Nr.,English,Word,Gender,Plural\n1,table,Tisch,m,-e\n2,horn,Füllhorn,n,die Füllhörner\n3,Hand,Hand,f,Hände",
        "der Tisch, die Tische, table\ndas Füllhorn, ¨-er, horn\ndie Hand, ¨-e, Hand",
    ] {
        assert_eq!(words(file), expected, "{file}");
    }
}

#[test]
fn the_lexicon_overrules_the_row_and_nothing_is_guessed() {
    let rows = read(
        "das Tisch, -en\nlaufen, lief, hat gelauft\n\nschnell\nKnorzel\nder Tisch\nSee\nflennen, flennte, hat geflennt"
            .as_bytes(),
    )
    .unwrap();
    let [Row::Word(table), Row::Word(run), skipped @ .., Row::Word(unknown)] = &rows[..] else { panic!("{rows:?}") };
    assert_eq!(table.article, "der");
    assert_eq!(table.plural, "Tische");
    assert_eq!(table.disagreements.len(), 2);
    assert_eq!(run.disagreements[0].lexicon, "ist gelaufen");
    assert_eq!([&unknown.present, &unknown.past, &unknown.perfect], ["flennt", "flennte", "hat geflennt"]);
    let reasons: Vec<_> = skipped
        .iter()
        .map(|row| if let Row::Skipped { row, skipped, .. } = row { (*row, *skipped) } else { panic!("{row:?}") })
        .collect();
    assert_eq!(
        reasons,
        [
            (4, SkipReason::NoNounOrVerb),
            (5, SkipReason::NoForms),
            (6, SkipReason::Repeated),
            (7, SkipReason::Ambiguous)
        ]
    );
}

#[test]
fn a_file_past_the_limits_is_refused() {
    assert_eq!(read(format!("Wort\n{}", "der Tisch\n".repeat(5_000)).as_bytes()).unwrap().len(), 5_000);
    assert_eq!(read("der Tisch\n".repeat(5_001).as_bytes()), Err(ListError::TooManyRows));
    assert_eq!(read(&vec![b'a'; MAX_BYTES + 1]), Err(ListError::TooLarge));
    assert_eq!(read(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\x01"), Err(ListError::Unreadable));
    assert_eq!(read(b" \n"), Err(ListError::Empty));
    let in_last_row_and_column = cell(1_048_575, 16_383, "x");
    assert_eq!(words(workbook([cell(0, 0, "der Tisch"), in_last_row_and_column])).len(), 1);

    let mut bomb = zip::ZipWriter::new(Cursor::new(Vec::new()));
    bomb.start_file("xl/sharedStrings.xml", zip::write::SimpleFileOptions::default().compression_level(Some(1)))
        .unwrap();
    bomb.write_all(&vec![b' '; 31 << 20]).unwrap();
    assert_eq!(read(bomb.finish().unwrap().get_ref()), Err(ListError::UnpacksTooLarge));
}

#[test]
fn any_jumble_gives_rows_or_a_refusal() {
    let pieces = [
        "der ", "Tisch", "ü", ",", ";", "\t", "\n", "\"", "-", " – ", "¨", "(", "<", ">", "sich ", "hat ", "#", ":",
        "Plural", "🙂", " ", "=",
    ];
    let rng = &mut StdRng::seed_from_u64(8);
    for _ in 0..3_000 {
        let file: String = (0..rng.random_range(0..25)).map(|_| *pieces.choose(rng).unwrap()).collect();
        for row in read(file.as_bytes()).unwrap_or_default() {
            assert!(!matches!(row, Row::Word(word) if word.lemma.is_empty()), "{file:?}");
        }
    }
}
