//! What is added to a glossary, or chosen from it, is kept with all that was loaded.

use crate::helpers::{case, glosses, loaded, options_of, senses, translation};
use base::Resumable;
use proptest::prelude::*;
use std::rc::Rc;
use testing::{seeded, table};
use translator::{Choices, Glossary, GlossaryExport, ListExport, Role, Translation};

fn downloaded(glossary: &Rc<Glossary>, choices: &Choices) -> String {
    ListExport::new(Rc::clone(glossary), choices).finish().output().to_owned()
}

/// The translation after a sense is added to its last column.
fn with_sense(translation: &Translation, sense: &str) -> Translation {
    let (glossary, column) = (&translation.glossary, translation.columns_from(0).last().unwrap());
    let grown = glossary.layout().with_entry(glossary.source(), &translation.head(&column), sense).unwrap();
    Translation::new(translation.text.clone(), loaded(&grown, |options| *options = glossary.layout().options().clone()))
}

fn last_senses(translation: &Translation) -> String {
    let column = translation.columns_from(0).last().unwrap();
    translation.senses(&column).unwrap().iter().collect::<Vec<_>>().join("|")
}

#[test]
fn an_added_sense_joins_those_that_the_word_had() {
    for (text, glossary, expected) in [
        ("Gou", "gou,I,me", "I|me|my"),
        ("MA", "Ma,Horse\nma,dog", "Horse|dog|my"),
        ("집이", "집,house\n이,this\n-이,SUBJ", "SUBJ|my"),
        ("L'", "l' - the", "the|my"),
        ("Māo", "1,猫,māo,cat\n1,狗,gǒu,dog", "cat|my"),
        ("māo", "貓 猫 [mao1] /cat/", "my|cat"),
        ("猫", "cat,猫,māo", "cat|my"),
        ("Pan", "gato,cat;pan,bread", "bread|my"),
    ] {
        assert_eq!(last_senses(&with_sense(&translation(text, glossary), "my")), expected, "{glossary}");
    }
    assert_eq!(last_senses(&with_sense(&translation("x", "#html:true\na\tb"), "<b> & c")), "<b> & c");
}

#[test]
fn an_added_entry_does_not_tip_a_guess() {
    let grown = with_sense(&translation("猫 OK", "cat,猫,māo"), "fine");
    assert_eq!(glosses(&grown), "cat|fine");
    assert!(grown.glossary.source().starts_with("#options: separator=comma&columns=sense,head,head"));
}

#[test]
fn every_known_list_keeps_an_added_and_a_chosen_sense_through_its_download() {
    for row in table("lists/expected.tsv") {
        let file = |file: &str| case(&format!("lists/{}/{file}", row[0]));
        let source = file(&row[2]);
        let glossary = loaded(&source, |options| *options = options_of(&row[3]));
        let before = Translation::new(file(&row[1]).into(), glossary);
        let mut after = with_sense(&with_sense(&before, "first"), "second");
        let words = &after.text[after.columns_from(0).last().unwrap().words];
        let mut choices = Choices::default();
        choices.choose_everywhere(words, "second");
        let download = downloaded(&after.glossary, &choices);
        after.choices = choices.into();
        assert!(glosses(&after).ends_with("second"), "{}", row[0]);
        assert_eq!(glosses(&after).split('|').count(), glosses(&before).split('|').count(), "{}", row[0]);
        let reloaded = translation(&after.text, &download);
        assert_eq!(glosses(&reloaded), glosses(&after), "{download}");
        assert!(source.lines().all(|line| download.contains(line)), "{download}");
        assert_eq!(downloaded(&reloaded.glossary, &Choices::default()), download);
    }
}

#[test]
fn the_download_has_every_row_and_column() {
    let source = "sep=,\nHanzi,Pinyin,English,Lesson\n# Week 1\n你好吗？,nǐ hǎo ma?,how are you,3\n\"你，我\",,you and I,3\n要,yào,want; need,=1+1\n";
    let glossary =
        loaded(source, |options| options.roles = Some(vec![Role::Head, Role::Unused, Role::Sense, Role::Unused]));
    let mut choices = Choices::default();
    choices.choose_everywhere("要", "need");
    let download = downloaded(&glossary, &choices);
    let expected =
        source.replace("=1", " =1").replace("sep=,\n", "sep=,\n#options: columns=head,unused,sense,unused\n");
    assert_eq!(download, expected + "#chosen 要,need\n");
    let mut reloaded = translation("你好吗？要 yào", &download);
    assert_eq!(glosses(&reloaded), "how are you|need|---");
    choices.choose_everywhere("要", "want");
    reloaded.choices = choices.into();
    assert_eq!(glosses(&reloaded), "how are you|want|---");
}

#[test]
fn the_comma_format_is_not_mistaken_for_another_layout() {
    for (source, word) in [("word,meaning\nx,y", "word"), ("我,wǒ,I", "我"), ("a,b;c,d", "a")] {
        let plain = "columns=head,sense&header=0&cards=0";
        let glossary = loaded(source, |options| *options = options_of(plain));
        let file = GlossaryExport::new(glossary.clone()).finish().output().to_owned();
        assert_eq!(senses(&Glossary::parse(&file), word), senses(&glossary, word));
    }
}

#[test]
fn choices_of_the_first_release_still_hold() {
    let mut translation = translation("ねこ 我", "Word\tEnglish\nねこ\tcat\tpuss\n我\tself\tI; me");
    translation.choices = Choices::read("*\tねこ \tpuss\n7\t我\tI; me\n").into();
    assert_eq!(glosses(&translation), "puss|I; me");
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_list_reads_back_the_same(
        source in "((a|b|猫|māo|やま|1|-s|=x|word|English|#|/|\\(|\\)|\"|\"\"| )?(,|,|\t|;| - |: |，|\n|\n)?){0,16}",
    ) {
        let glossary = Glossary::parse(&source);
        let reloaded = Glossary::parse(&downloaded(&glossary, &Choices::default()));
        for word in ["a", "b", "猫", "māo", "やま", "1", "word"] {
            prop_assert_eq!(senses(&reloaded, word), senses(&glossary, word), "{}", reloaded.source());
        }
    }
}
