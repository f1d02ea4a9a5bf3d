//! The exercise's rules, CC-CEDICT and the exports.

use crate::helpers::{case, exported, glosses, loaded, senses, translation};
use base::Resumable;
use base::edit::Edit;
use base::text::display_width;
use proptest::prelude::*;
use testing::seeded;
use translator::{Choices, Coverage, Export, Exporter, Format, Glossary, GlossaryExport, Role, SAMPLES};

#[test]
fn known_cases() {
    let folders = std::fs::read_dir(testing::case_path("translator")).unwrap();
    let names: Vec<String> = folders.map(|folder| folder.unwrap().file_name().into_string().unwrap()).collect();
    assert_eq!(names.len(), 18);
    for name in names {
        let file = |file| case(&format!("translator/{name}/{file}.txt"));
        let mut translation = translation(&file("text"), &file("glossary"));
        let order =
            [("order-3-2-1", "3, 2, 1"), ("case-and-repeats", "2")].into_iter().find(|(known, _)| *known == name);
        translation.order = order.map_or("1", |(_, order)| order).parse().unwrap();
        assert_eq!(
            exported(&translation, Format::Text { width: if name == "width-24" { 24 } else { 80 } }),
            file("expected"),
            "{name}"
        );
    }
}

#[test]
fn punctuation_goes_with_the_right_word() {
    let translation = translation("他说:\"好\"他「好」「好」a(b) well-known 3.5 -x ❤️", "");
    let columns: Vec<_> = translation.columns_from(0).map(|column| translation.original(&column)).collect();
    assert_eq!(columns.join("|"), "他|说:|\"好\"|他|「好」|「好」|a|(b)|well-known|3.5|-x|❤️");
}

#[test]
fn words_of_other_scripts_stay_whole() {
    let text = "हिन्दी தமிழ் বাংলা ภาษาไทย مَرْحَبًا שָׁלוֹם می\u{200C}خواهم 한국어 Ελληνικά ខ្មែរ";
    let translation = translation(text, "");
    assert!(translation.columns_from(0).map(|column| &text[column.words]).eq(text.split(' ')));
}

#[test]
fn look_up_rules() {
    let glossary = "Ma,Horse\nma,dog\nMa,Mr Ma\nma hoi,long\nna-ge,that\nmā,mother";
    assert_eq!(senses(&Glossary::parse(glossary), "MA"), "Horse|Mr Ma|dog");
    assert_eq!(glosses(&translation("Ma Hoi ma\nhoi na‐ge ma\u{304} mǎ", glossary)), "long|dog|---|that|mother|---");
    let loose = loaded(glossary, |options| options.ignore_accents = true);
    assert_eq!(["mā", "nà-ge", "na4-ge5"].map(|word| senses(&loose, word)), ["mother", "that", "that"]);
}

#[test]
fn problems_are_listed_and_block_nothing() {
    let glossary = Glossary::parse("Week 3\n,lost\nwhat?,huh\naeq,\"open\n\n# note\n,,\naeu,get\"");
    let expected = [
        "1: “Week 3” has no sense",
        "2: “,lost” has no head",
        "3: “what?,huh” has punctuation",
        "4: “aeq,\"open” has a quote",
    ];
    assert_eq!(glossary.problems().len(), expected.len());
    glossary.problems().iter().zip(expected).for_each(|(problem, words)| assert!(problem.contains(words), "{problem}"));
    assert_eq!([senses(&glossary, "aeq"), senses(&glossary, "aeu")], ["\"open", "get\""]);
}

#[test]
fn spreadsheets() {
    let sheet = "Term 1\t2026\nLesson\tHanzi\tPinyin\tEnglish\tNotes\n1\t要\tyào\twant, need (a, b)\tverb\n";
    let glossary = loaded(sheet, |options| options.split_cells = true);
    assert_eq!(
        ["要", "yào", "Hanzi"].map(|word| senses(&glossary, word)),
        ["want|need (a, b)", "want|need (a, b)", "none"]
    );
    let grown = glossary.layout().with_entry(sheet, "猫", "cat, \"puss\"").unwrap();
    assert_eq!(senses(&Glossary::parse(&grown), "猫"), "cat, \"puss\"");
    let picked = loaded("x;y;z\ncat;3;māo", |options| {
        (options.roles, options.skip_header) = (Some(vec![Role::Sense, Role::Unused, Role::Head]), Some(true))
    });
    assert_eq!([senses(&picked, "māo"), senses(&picked, "z")], ["cat", "none"]);
    for source in [
        "word,meaning\naeu,get,want",
        ",aeu,get,want",
        "1,aeq,huh\n2,aeu,get,want\n3,ma,dog",
        "sawcih,word,meaning\naeu,get,want",
        "aeu，get，want",
    ] {
        assert_eq!(senses(&Glossary::parse(source), "aeu"), "get|want", "{source}");
    }
}

/// Model-written entries in the dictionary's format.
const CEDICT: &str = "# A small dictionary\n\
    都 都 [Du1] /surname Du/\n都 都 [du1] /capital/\n都 都 [dou1] /all; both/(for emphasis) even/\n\
    說 说 [shui4] /to talk round/\n說 说 [shuo1] /to speak; to say/\n説 说 [shuo1] /variant of 說|说[shuo1]/\n\
    說話 说话 [shuo1 hua4] /to talk/\n書 书 [shu1] /CL:本[ben3]/(archaic) decree/book/\n你好 你好 [ni3 hao3] /hello/\n\
    西安 西安 [Xi1 an1] /Xi'an, a city in Shaanxi/\n先 先 [xian1] /first/\n綠 绿 [lu:4] /green/\n路 路 [lu4] /road/\n\
    了 了 [le5] /(marks a finished action)/\n";

#[test]
fn cedict_is_shortened_and_ranked() {
    let glossary = Glossary::parse(CEDICT);
    assert!(glossary.problems().is_empty() && glossary.layout().is_cedict);
    let expected = [
        "all|both|even|capital|surname Du",
        "speak|say|talk round|variant of 說|说",
        "book|decree|CL:本",
        "(marks a finished action)",
    ];
    assert_eq!(["都", "说", "書", "了"].map(|word| senses(&glossary, word)), expected);
    let pinyin = "nǐhǎo Nǐ hǎo ni3hao3 ni3 hao3 nihao ni hao, níhāo xi'an xi an xiān lǜ lv4 lù dū";
    assert_eq!(
        glosses(&translation(pinyin, CEDICT)),
        "hello|hello|hello|hello|hello|hello|-----|Xi'an|Xi'an|first|green|green|road|capital"
    );
    let grown = glossary.layout().with_entry(CEDICT, "都", "every one").unwrap();
    assert!(senses(&Glossary::parse(&grown), "都").starts_with("every one|all"));
}

#[test]
fn a_downloaded_glossary_reads_back_the_same() {
    for (source, words) in
        [(CEDICT, ["都", "說", "说"]), ("a;=1+1;x, y\nb c;\"say \"\"hi\"\"\"\na;more", ["a", "b c", "c"])]
    {
        let glossary = Glossary::parse(source);
        let file = GlossaryExport::new(glossary.clone()).finish().output().to_owned();
        assert!(!file.contains(",="));
        assert_eq!(words.map(|word| senses(&Glossary::parse(&file), word)), words.map(|word| senses(&glossary, word)));
    }
}

#[test]
fn choices_follow_edits() {
    let mut translation = translation("aeu aeu Aeu", "aeu,get,want,use");
    let mut choices = Choices::default();
    choices.choose_everywhere("AEU", "use");
    choices.choose_here(4, "aeu", "want");
    assert_eq!(Choices::read(&choices.to_string()), choices);
    let old = translation.text.clone();
    for (new, caret, expected) in [
        ("aeu aeu Aeu", None, "use|want|use"),
        ("aeu aeu aeu Aeu", Some(4), "use|use|want|use"),
        ("x aeu aeu Aeu y", Some(15), "---|use|want|use|---"),
        ("aeu Aeu", Some(4), "use|use"),
        ("aeu Aeu", Some(0), "want|use"),
    ] {
        (translation.text, translation.choices) =
            (new.into(), choices.after_edit(&Edit::new(&*old, new, caret)).into());
        assert_eq!(glosses(&translation), expected, "{new}");
    }
}

#[test]
fn coverage_counts_words() {
    let coverage = Coverage::new(translation("GOU a b, 12 x gou ! y y gou", "a b,first")).finish();
    assert_eq!((coverage.known_words(), coverage.words(), coverage.distinct_unknown()), (2, 8, 3));
    assert_eq!(coverage.commonest_unknown(2), [("gou", 3), ("y", 2)]);
    for sample in SAMPLES {
        assert_eq!(Coverage::new(translation(sample.text, sample.glossary)).finish().distinct_unknown(), 1);
    }
}

#[test]
fn a_document_that_is_taken_in_parts_is_the_same() {
    let translation = translation(&("aeu gou. ".repeat(40_000) + "\n\n中"), "aeu,get");
    for format in [Format::Text { width: 0 }, Format::Html, Format::Latex] {
        let (mut export, mut parts) = (Export::new(translation.clone(), format), Vec::new());
        while !export.advance() {
            parts.push(export.take_output());
        }
        assert!(parts.len() > 50 && parts.concat() + export.output() == exported(&translation, format));
    }
    assert!(exported(&translation, Format::Latex).contains("xeCJK"));
}

#[test]
fn markup_stays_text_in_every_export() {
    let translation = translation("aeq aeu", "aeq,<b>50% a_b</b>\naeu,=1+1 & {x}");
    assert!(exported(&translation, Format::Html).contains(">&lt;b&gt;50% a_b&lt;/b&gt;<"));
    assert!(exported(&translation, Format::Table).contains("'\\@'\"><bdi>=1+1 &amp; {x}<"));
    assert!(exported(&translation, Format::TabbedTable).ends_with("\t =1+1 & {x}\n"));
    assert!(
        exported(&translation, Format::Latex)
            .contains(r"{\textless{}b\textgreater{}50\% a\_b\textless{}/b\textgreater{}} {=1+1 \& \{x\}}")
    );
}

const GLOSSARY: &str = "a,one\na b,a longer gloss\n中,middle\n中国,China\nmā,妈";
const FRAGMENTS: &str = "(a|b|A|中|国|ma\u{304}|12| |  |\t|\n|,|\"|\\(|'|-|。|ß|\u{301})";

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn columns_align_and_nothing_is_lost(
        text in proptest::string::string_regex(&format!("{FRAGMENTS}{{0,60}}")).unwrap(),
        width in 0..40usize,
    ) {
        let translation = translation(&text, GLOSSARY);
        let output = exported(&translation, Format::Text { width });
        let (mut lines, mut columns, mut kept) = (output.lines(), translation.columns_from(0), String::new());
        while let Some(upper) = lines.find(|line| !line.is_empty()) {
            let (mut rests, mut count) = ([upper, lines.next().unwrap()], 0);
            let widest = rests.map(display_width).into_iter().max().unwrap();
            prop_assert!(!rests.iter().any(|line| line.ends_with(' ')));
            while !rests[0].is_empty() {
                let column = columns.next().unwrap();
                let cells = [translation.original(&column), translation.gloss(&column)];
                let room = cells.iter().map(|cell| display_width(cell)).max().unwrap() + 2;
                for (rest, cell) in rests.iter_mut().zip(&cells) {
                    let after = rest.strip_prefix(&**cell).unwrap();
                    *rest = if after.is_empty() {
                        after
                    } else {
                        after.strip_prefix(&" ".repeat(room - display_width(cell))).unwrap()
                    };
                }
                count += 1;
            }
            prop_assert!(rests[1].is_empty() && (width == 0 || widest <= width || count == 1));
            kept += upper;
        }
        prop_assert_eq!(kept.replace(' ', ""), text.replace(char::is_whitespace, ""));
    }

    #[test]
    fn any_glossary_and_text_can_be_read(
        glossary in "(\\PC|[,;\t\"\n a]|中 中 \\[a1 u:\\] /x/\n){0,30}",
        text in "(\\PC|[ a中]){0,20}",
    ) {
        let translation = translation(&text, &glossary);
        prop_assert_eq!(exported(&translation, Format::Text { width: 9 }).is_empty(), text.trim().is_empty());
        prop_assert!(
            GlossaryExport::new(translation.glossary.clone()).finish().output().lines().count()
                <= 2 * glossary.lines().count()
        );
    }

    #[test]
    fn blocks_hold_every_column_once(line in "(a |b |中|国|, ){30,50}", line_end in "( |\n|\n\n)") {
        let translation = translation(&format!("{line}{line_end}").repeat(300), GLOSSARY);
        prop_assert!(translation.block_count() > 1);
        prop_assert!(
            (0..translation.block_count()).flat_map(|block| translation.block(block)).eq(translation.columns_from(0))
        );
    }
}
