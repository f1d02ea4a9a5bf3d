//! Reading examples as linguists type and paste them.

use super::helpers::{CHINESE, DICTIONARY, TURKISH, examples, translation};
use proptest::prelude::{prop_assert, proptest};
use testing::seeded;
use translator::examples::{Example, Examples, Word, gloss_parts};
use translator::{Choices, Dictionary, Format};

/// Each example on a line: its name, [headings], judgement, word/reading/gloss and translations.
fn outline(text: &str, glossary: &str) -> String {
    let word = |word: &Word| {
        let lines = [&word.original, &word.reading, &word.gloss].map(String::as_str);
        lines.into_iter().filter(|line| !line.is_empty()).collect::<Vec<_>>().join("/")
    };
    let line = |example: &Example| {
        let mut parts = vec![example.name()];
        parts.extend(example.headings.iter().map(|heading| format!("[{heading}]")));
        parts.extend(Some(example.judgement.clone()).filter(|judgement| !judgement.is_empty()));
        parts.extend(example.words.iter().map(word));
        parts.extend(example.translations.iter().map(|translation| format!("→ {translation}")));
        parts.join(" ")
    };
    examples(text, glossary).list.iter().map(line).collect::<Vec<_>>().join("\n")
}

fn glosses(text: &str, glossary: &str) -> String {
    examples(text, glossary).list[0].words.iter().map(|word| word.gloss.as_str()).collect::<Vec<_>>().join(" ")
}

#[test]
fn morphemes_are_looked_up_one_by_one() {
    for (text, glossary, expected) in [
        ("Ev-ler-de git-ti-m.", TURKISH, "house-PL-LOC go-PST-1SG"),
        ("ev-de ev=de de", TURKISH, "house-LOC house=ADD also"),
        ("çık-ti (ev-xx), 12", TURKISH, "come.out-PST house-??? 12"),
        ("ev‐ler ev–ler", TURKISH, "house-PL house-PL"),
        ("ev-ler ev=de", "ev,house\nler,-PL\nde,ADD", "house-PL house=ADD"),
        ("ni-ka-ni l=ami", "ni-,1SG\nka,go\n-ka,Q\n-ni,PST\nl=,DEF\nami,friend", "1SG-go-PST DEF=friend"),
        ("amuq'-da-č", "amuq',stay\n-da,FUT\n-č,NEG", "stay-FUT-NEG"),
        ("b<um>ili bi~bili", "bili,buy\n-um-,AF\nbi,IPFV", "<AF>buy IPFV~buy"),
        ("puer-∅ puer-Ø", "puer,boy\n-Ø,NOM.SG", "boy-NOM.SG boy-NOM.SG"),
        ("arc-en-ciel", "arc-en-ciel,rainbow\narc,bow", "rainbow"),
        ("我喜欢猫。", CHINESE, "I like cat"),
    ] {
        assert_eq!(glosses(text, glossary), expected, "{text}");
    }
}

#[test]
fn the_order_and_the_choices_pick_a_morphemes_sense() {
    let mut translation = translation("Ev-de ev-de", TURKISH);
    translation.order = "2".parse().unwrap();
    translation.choices = Choices::read("9\tde\talso\n").into();
    let examples = Examples::read(&translation, false);
    assert_eq!(examples.list[0].words.iter().map(|word| &word.gloss).collect::<Vec<_>>(), ["home-LOC", "home-also"]);
    assert_eq!(examples.list[0].words[0].morphemes[1].senses, ["LOC", "also"]);
    assert_eq!(examples.list[0].words[0].morphemes.iter().map(|part| &part.head).collect::<Vec<_>>(), ["ev", "-de"]);
}

#[test]
fn the_dictionary_glosses_chinese_but_not_what_only_looks_like_pinyin() {
    let mut translation = translation("猫狗 gou-ler", TURKISH);
    translation.dictionary = Some(Dictionary::parse(DICTIONARY, ""));
    let text = Examples::read(&translation, true).export(Format::Text { width: 0 });
    assert!(text.starts_with("(1) 猫   狗   gou-ler\n    māo  gǒu\n    cat  dog  ???-PL\n"), "{text}");
}

#[test]
fn numbers_are_kept_and_counted_on() {
    for (text, expected) in [
        ("ev\nev\n\nev", "(1) (2) (3)"),
        ("(12) ev\nev\n\n(12') ev\n7. ev\n8) ev\n（9）ev\n(3.1) ev", "(12) (13) (12') (7) (8) (9) (3.1)"),
        ("(4) a. ev\n    b. ev\n\n    c) ev\n(a) ev\nb. ev\n\nev", "(4a) (4b) (4c) (5a) (5b) (6)"),
        ("(2a) ev\n(2b) ev\n(3)\na.\nev\nb.*ev", "(2a) (2b) (3a) (3b)"),
        ("(1) Turkish\n a. ev\n b. ev", "(1) (1a) (1b)"),
        ("(a)ev\n(ev) ev", "(1) (2)"),
    ] {
        let names: Vec<String> = examples(text, TURKISH).list.iter().map(Example::name).collect();
        assert_eq!(names.join(" "), expected, "{text}");
    }
}

#[test]
fn each_line_finds_its_part() {
    for (text, expected) in [
        ("ev-ler\n'houses'\nev\n“a house”", "(1) ev-ler/house-PL → 'houses'\n(2) ev/house → “a house”"),
        ("ev-ler ‘houses’", "(1) ev-ler/house-PL → ‘houses’"),
        ("ev\r\n\r\n`a\r\nhouse.' (Lewis 1967)\r\n", "(1) ev/house → `a house.' (Lewis 1967)"),
        ("?* ev\nIntended: ‘home’\n(lit. ‘house’)", "(1) ?* ev/house → Intended: ‘home’ → (lit. ‘house’)"),
        ("*(ev) de", "(1) *(ev)/house de/also"),
        ("ev\n'a'ole de", "(1) ev/house\n(2) 'a'ole/??? de/also"),
        ("ich ging\n1SG go.PST\nI went.", "(1) ich/1SG ging/go.PST → I went."),
        ("ich ging\n1sg go.pst\ndu gingst\n2sg go.pst", "(1) ich/1sg ging/go.pst\n(2) du/2sg gingst/go.pst"),
        ("Mereka di Jakarta\nthey in Jakarta\n‘They are’", "(1) Mereka/they di/in Jakarta/Jakarta → ‘They are’"),
        ("(1) Turkish\nev-ler\n‘houses’", "(1) [Turkish] ev-ler/house-PL → ‘houses’"),
        ("(1) German (Paul 1920: 5)\nich ging\n1SG go.PST", "(1) [German (Paul 1920: 5)] ich/1SG ging/go.PST"),
        ("(1) ich ging\n1SG go.PST\nzum Haus\nto.DEF house", "(1) ich/1SG ging/go.PST zum/to.DEF Haus/house"),
        ("我 走\nwǒ zǒu\n1SG go\n‘I go.’", "(1) 我/wǒ/1SG 走/zǒu/go → ‘I go.’"),
        ("(1) Evlerde.\nev-ler-de\nhouse-PL-LOC", "(1) [Evlerde.] ev-ler-de/house-PL-LOC"),
        ("a-nii -láay ?\n3SG-laugh-FUT", "(1) a-nii -láay ?/3SG-laugh-FUT"),
        (
            "gib es dem Mann\ndu gibst es dem-Mann",
            "(1) gib/??? es/??? dem/??? Mann/???\n(2) du/??? gibst/??? es/??? dem-Mann/???-???",
        ),
    ] {
        assert_eq!(outline(text, TURKISH), expected, "{text}");
    }
}

#[test]
fn lines_that_do_not_pair_get_a_warning() {
    let warnings = |text: &str| examples(text, "went,go-PST").list[0].warnings.join("|");
    assert_eq!(warnings("ev-ler-de\nhouse-PL"), "“ev-ler-de” has 3 morphemes, but its gloss “house-PL” has 2.");
    assert_eq!(warnings("went"), "“went” has 1 morpheme, but its gloss “go-PST” has 2.");
    assert!(warnings("ev=de\nhouse-LOC").starts_with("“ev=de” and its gloss “house-LOC” mark their boundaries"));
    assert!(warnings("çık-tı ev\ncome out-PST house").starts_with("The line has 2 words, but 3 glosses under it."));
    for paired in ["b<um>ili\n<FOC>buy", "a-nii -láay\n3SG-laugh-FUT", "puer\nboy[NOM.SG]", "nanggu-n\n2DU>3SG-FUT"] {
        assert_eq!(warnings(paired), "", "{paired}");
    }
}

#[test]
fn labels_are_told_from_words() {
    let marked = |gloss| {
        let parts = gloss_parts(gloss).into_iter();
        parts.map(|part| if part.is_label { format!("<{}>", part.text) } else { part.text.into() }).collect::<String>()
    };
    assert_eq!(marked("go.PST-1SG=EVID"), "go.<PST>-<1SG>=<EVID>");
    assert_eq!(marked("I-top 3.m on.top all a Ali 12 É"), "I-<top> <3>.<m> on.top all a Ali 12 É");
    assert_eq!(marked("3"), "3");
}

#[test]
fn the_labels_that_are_used_are_listed() {
    let examples = examples("a-b c-d e\n3MSG-NPST go-EVID 1DU.HON", "EVID,evidential\ndu,you");
    let list: Vec<String> =
        examples.abbreviations.iter().map(|entry| format!("{} {}", entry.label, entry.meaning)).collect();
    let expected = "1 first person|3 third person|DU dual|EVID evidential|HON |M masculine|NPST non-past|SG singular";
    assert_eq!(list.join("|"), expected);
}

#[test]
fn an_added_translation_leaves_the_other_examples_as_they_were() {
    let text = "aa bb\ncc dd\nee ff";
    let translated = examples(text, "").list[1].translated_in(text, " So. ");
    assert_eq!(translated, "aa bb\n\ncc dd\n‘So.’\nee ff");
    assert_eq!(examples(&translated, "").list.len(), 3);
}

const FRAGMENTS: &str = "(ev|X|PL|猫|-|=|~|<|>| | |\n|\n|\n\n|\\(1\\)|b\\. |\\*|‘|’|'|\\(|\\)|:|∅|\u{301}|\t)";

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn no_word_is_lost_from_any_export(text in proptest::string::string_regex(&format!("{FRAGMENTS}{{0,30}}")).unwrap()) {
        let examples = examples(&text, TURKISH);
        for format in [Format::Text { width: 20 }, Format::TabbedTable, Format::Table, Format::Html, Format::Latex] {
            let output = examples.export(format);
            prop_assert!(output.matches('猫').count() >= text.matches('猫').count(), "{format:?}: {output}");
        }
    }
}

#[test]
fn a_translation_without_quotes_gets_a_warning() {
    let german = "ich,I\ngeh,go\n-e,1SG\nin,in\n=s,the\nHaus,house";
    let warned = |text: &str, glossary: &str| {
        let asks_for_quotes = |example: &&Example| example.warnings.concat().contains("put it in quotes");
        examples(text, glossary).list.iter().filter(asks_for_quotes).map(Example::name).collect::<String>()
    };
    assert_eq!(warned("Ich geh-e in=s Haus.\nI go into the house.", german), "(2)");
    assert_eq!(warned("Ich geh-e in=s Haus.\nI go into the house.", ""), "(2)");
    assert_eq!(warned("(1) Ich geh-e in=s Haus.\nI enter the house.", german), "(1)");
    for text in
        ["Ich geh-e.\n‘I go.’", "Ich geh-e.\nIch geh-e in=s Haus.", "Ich geh-e.\n\nDu bleibst.", "Du da.\nEr auch."]
    {
        assert_eq!(warned(text, german), "", "{text}");
    }
}
