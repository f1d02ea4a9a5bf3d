//! Handouts, worksheets, keys and flashcards.

use super::helpers::{CHINESE, DICTIONARY, TURKISH, after, examples, exported, translation};
use translator::examples::Examples;
use translator::handout::{Blank, Handout, KnownWords, Settings, Sheet};
use translator::{Choices, Dictionary, Format, Translation};

fn handout(text: &str, glossary: &str, known: &str) -> Handout {
    let translation = translation(text, glossary);
    Handout::new(&translation, &KnownWords::read(known, &translation))
}

fn new_words(handout: &Handout) -> String {
    handout.new_words().map(|term| term.word.as_str()).collect::<Vec<_>>().join(" ")
}

/// What the page says, with `_` for a blank.
fn words_of(html: &str) -> String {
    let body = after(html, "<body>").replace("blank\"></bdi>", ">_");
    let texts = body.split('<').filter_map(|tag| Some(tag.split_once('>')?.1));
    texts.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}

fn printed(sheet: Sheet, change: impl FnOnce(&mut Settings)) -> String {
    let mut settings = Settings::default();
    change(&mut settings);
    words_of(&handout("我喜欢猫，猫 3 狗。", CHINESE, "我 喜欢").html(&settings, sheet))
}

#[test]
fn known_words_are_read_as_teachers_list_them() {
    for list in [
        "我\n喜欢",
        "我 喜欢",
        "我、喜欢。",
        "他,我\r\n你，喜欢\r\n",
        "1. 我\n2) 喜欢（动）",
        "我 wǒ I\n喜欢 xǐhuan to like",
        "No.\tHanzi\tPinyin\tEnglish\n1\t我\twǒ\tI\n2\t喜欢\txǐhuan\tlike",
        "HSK1,我,I\nHSK1,喜欢,like",
        "#separator:tab\n<b>我</b>\tI\n喜欢[喜歡]\tlike",
    ] {
        assert_eq!(new_words(&handout("我喜欢猫", CHINESE, list)), "猫", "{list}");
    }
}

#[test]
fn a_name_and_a_word_that_are_written_alike_are_two_terms() {
    let mut translation = translation("姓周，周", "");
    translation.dictionary = Some(Dictionary::parse("姓 姓 [xing4] /to be surnamed/\n周 周 [zhou1] /week/\n", ""));
    let handout = Handout::new(&translation, &KnownWords::read("姓", &translation));
    let terms: Vec<_> =
        handout.new_words().map(|term| format!("{} {}", term.reading, term.meanings.join(";"))).collect();
    assert_eq!(terms, ["Zhōu Zhou", "zhōu week"]);
}

#[test]
fn a_meaning_does_not_pass_for_a_known_word() {
    let glossary = "der,the\nHut,hat\nhat,has\nHund,dog\nzu Hause,at home\nzu,to";
    let new = |list| new_words(&handout("Der Hund hat zu Hause Hut zu", glossary, list));
    assert_eq!(new("Hut,hat\nder Hund,dog\nzu Hause,at home"), "hat zu");
    assert_eq!(new("hat,Hut\ndog,der Hund\nat home,zu Hause"), "hat zu");
    assert_eq!(new("Hut, hat\nDER, hund"), "zu Hause zu");
}

#[test]
fn known_words_lose_their_gloss_and_new_ones_are_listed_once() {
    let expected = "Week 3 我 wǒ 喜欢 xǐhuan 猫， māo cat 猫 māo cat 3 狗。 New words 猫 māo cat";
    assert_eq!(printed(Sheet::Handout, |settings| settings.title = "Week 3".into()), expected);
}

#[test]
fn the_lines_can_be_chosen() {
    let with = |change: fn(&mut Settings)| {
        printed(Sheet::Handout, |settings| {
            settings.has_list = false;
            change(settings);
        })
    };
    assert_eq!(with(|settings| settings.shows_readings = false), "我 喜欢 猫， cat 猫 cat 3 狗。");
    assert_eq!(with(|settings| settings.shows_glosses = false), "我 wǒ 喜欢 xǐhuan 猫， māo 猫 māo 3 狗。");
    assert_eq!(with(|settings| settings.shows_text = false), "wǒ xǐhuan māo， cat māo cat 3 狗。");
    assert_eq!(with(|settings| settings.reads_known_words = false), "我 喜欢 猫， māo cat 猫 māo cat 3 狗。");
}

#[test]
fn the_key_answers_the_worksheet() {
    assert_eq!(printed(Sheet::Worksheet, |_| {}), "Name Date 我 wǒ 喜欢 xǐhuan 猫， māo _ 猫 māo _ 3 狗。");
    let readings = |settings: &mut Settings| (settings.blank, settings.shows_text) = (Blank::Reading, false);
    assert_eq!(printed(Sheet::Worksheet, readings), "Name Date 我 wǒ 喜欢 xǐhuan 猫， _ cat 猫 _ cat 3 狗。");
    assert!(
        printed(Sheet::Key, |_| {})
            .starts_with("Answer key 我 wǒ 喜欢 xǐhuan 猫， māo cat 猫 māo cat 3 狗。 New words")
    );
    let problems = examples("ev-ler\n‘houses’", TURKISH).handout(&Settings::default(), Sheet::Worksheet);
    assert_eq!(words_of(&problems), "Name Date (1) ev-ler _ ‘houses’ Abbreviations PL plural");
}

#[test]
fn markup_stays_text_and_chinese_is_named() {
    let settings = Settings { title: "</title><i>".into(), ..Settings::default() };
    let html = handout("a\"<x 這個", "a,<i>", "").html(&settings, Sheet::Key);
    assert!(!html.contains("<i>") && !html.contains("<x") && html.contains("<main lang=\"zh-Hant\">"));
}

#[test]
fn a_dictionary_fills_the_gaps_and_is_credited() {
    let mut translation = translation("猫狗", "猫,kitty");
    let page = |translation: &Translation| {
        words_of(&Handout::new(translation, &KnownWords::default()).html(&Settings::default(), Sheet::Handout))
    };
    assert!(!page(&translation).contains("CC-CEDICT"));
    translation.dictionary = Some(Dictionary::parse(DICTIONARY, ""));
    assert!(page(&translation).starts_with("猫 māo kitty 狗 gǒu dog ") && page(&translation).contains("CC-CEDICT"));
}

#[test]
fn anki_gets_one_note_a_word() {
    let mut translation = translation("我行行猫狗", &CHINESE.replace("cat", "\"a \"\"cat\"\"\""));
    translation.choices = Choices::read("6\t行\trow\n").into();
    let handout = Handout::new(&translation, &KnownWords::read("我", &translation));
    let expected = "#separator:tab\n#html:false\n行\txíng: walk / háng: row\n猫\t\"māo: a \"\"cat\"\"\"\n";
    assert_eq!(handout.anki(), expected);
    // This week's cards are next week's known words.
    assert_eq!(new_words(&Handout::new(&translation, &KnownWords::read(expected, &translation))), "我 狗");
}

#[test]
fn a_part_in_brackets_may_be_said_or_left_out() {
    let words = ["一点", "一点儿", "玩", "玩儿", "有点儿", "有一点", "amie", "有", "有名"];
    let glossary = words.map(|word| format!("{word},x\n")).concat();
    for list in [
        "一点(儿)\n玩（儿）\n有(一)点(儿)\nami(e)\n有(名)",
        "一点(儿) 玩（儿） 有(一)点(儿) ami(e) 有(名)",
        "1\t一点(儿)\ta bit\n2\t玩（儿）（动）\tplay\n3\t有(一)点(儿)/ami(e)\tsome\n4\t有 (v., 名)\thave",
    ] {
        assert_eq!(new_words(&handout(&words.join("\n"), &glossary, list)), "有名", "{list}");
    }
}

#[test]
fn a_gloss_does_not_give_away_the_reading_that_is_asked_for() {
    let settings = Settings { blank: Blank::Reading, ..Settings::default() };
    for (word, reading, gloss, shown) in [
        ("王小明", "Wáng Xiǎomíng", "Wang Xiaoming", "(name)"),
        ("李", "Lǐ", "surname Li", "surname (name)"),
        ("北京大学", "bei3jing1 da4xue2", "Beijing University", "(name) University"),
        ("风水", "fēngshuǐ", "feng shui", "…"),
        ("单", "dān", "an odd one", "an odd one"),
    ] {
        let glossary = format!("Hanzi,Pinyin,English\n{word},{reading},{gloss}");
        let handout = handout(word, &glossary, "");
        assert_eq!(words_of(&handout.html(&settings, Sheet::Worksheet)), format!("Name Date {word} _ {shown}"));
        assert!(handout.html(&settings, Sheet::Key).contains(&format!("\"gloss\">{gloss}<")), "{gloss}");
    }
    let examples = Examples::read(&translation("李", "Hanzi,Pinyin,English\n李,Lǐ,Li"), true);
    assert_eq!(words_of(&examples.handout(&settings, Sheet::Worksheet)), "Name Date (1) 李 _ (name)");
}

#[test]
fn latex_and_anki_credit_the_dictionary_where_it_is_used() {
    for (text, has_dictionary, is_credited) in [("狗", true, true), ("狗", false, false), ("Hund", true, false)] {
        let mut translation = translation(text, "Hund,dog");
        translation.dictionary = has_dictionary.then(|| Dictionary::parse(DICTIONARY, ""));
        let examples = Examples::read(&translation, false);
        for (start, file) in [
            ("% ", exported(&translation, Format::Latex, false)),
            ("% ", examples.export(Format::Latex)),
            ("<footer>", examples.handout(&Settings::default(), Sheet::Handout)),
            ("# ", Handout::new(&translation, &KnownWords::default()).anki()),
        ] {
            let has_credit = file.lines().any(|line| line.starts_with(start) && line.contains("CC-CEDICT"));
            assert_eq!(has_credit, is_credited, "{file}");
        }
    }
}
