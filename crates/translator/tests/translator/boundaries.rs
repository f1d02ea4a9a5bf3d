//! Splitting and joining words.

use crate::chinese::with_dictionary;
use crate::helpers::{pairs, translation};
use base::edit::Edit;
use proptest::prelude::{any, prop_assert, prop_assert_eq, proptest};
use testing::seeded;
use translator::{Choices, Column, Scope, Translation};

fn words(translation: &Translation) -> String {
    translation.columns_from(0).map(|column| translation.original(&column)).collect::<Vec<_>>().join("|")
}

fn column(translation: &Translation, number: usize) -> Option<Column> {
    translation.columns_from(0).nth(number)
}

/// Through the choices' text, as the page does. Gives the seam.
fn split(translation: &mut Translation, number: usize, seam: usize, scope: Scope) -> Option<usize> {
    let column = column(translation, number)?;
    let seam = translation.seams(&column).nth(seam)?;
    let mut choices = Choices::clone(&translation.choices);
    choices.boundaries.split(&translation.text, column.words, seam, scope);
    translation.choices = Choices::read(&choices.to_string()).into();
    Some(seam)
}

/// Joins a column with the next, and gives their bytes.
fn join(translation: &mut Translation, number: usize, scope: Scope) -> Option<std::ops::Range<usize>> {
    let joined = translation.joined(&column(translation, number)?, &column(translation, number + 1)?)?;
    let mut choices = Choices::clone(&translation.choices);
    choices.boundaries.join(&translation.text, joined.clone(), scope);
    translation.choices = Choices::read(&choices.to_string()).into();
    Some(joined)
}

#[test]
fn a_word_is_split_here_or_everywhere() {
    let mut translation = with_dictionary("大学生，“大学生”", "");
    split(&mut translation, 1, 0, Scope::Here);
    assert_eq!(pairs(&translation), "大学生，=undergraduate|“大=big|学生”=pupil");
    split(&mut translation, 0, 1, Scope::Everywhere);
    assert_eq!(words(&translation), "大学|生，|“大|学生”");
}

#[test]
fn what_follows_a_split_is_read_afresh() {
    let mut translation = translation("我不知道", crate::chinese::ENTRIES);
    split(&mut translation, 1, 0, Scope::Here);
    assert_eq!(words(&translation), "我|不|知道");
}

#[test]
fn words_are_joined_here_or_everywhere() {
    let mut translation = with_dictionary("我是日本人。是日本人。", "");
    join(&mut translation, 2, Scope::Here);
    assert_eq!(pairs(&translation), "我=I|是=be|日本人。=------|是=be|日本=Japan|人。=person");
    assert_eq!(translation.reading(&column(&translation, 2).unwrap()).unwrap(), "Rìběn rén");
    assert_eq!(join(&mut translation, 2, Scope::Here), None);

    let mut translation = with_dictionary("知道，不知道", "不知,MINE");
    translation.choices = Choices::read("*\t知道\t join").into();
    assert_eq!(pairs(&translation), "知道，=know|不=not|知道=know");
}

#[test]
fn spaced_words_are_split_and_joined_too() {
    let mut translation =
        translation("ice cream, ice tea, ice teas nǐhǎo", "ice cream,gelato\nice,eis\nnǐ,you\nhǎo,good");
    split(&mut translation, 0, 0, Scope::Here);
    join(&mut translation, 2, Scope::Everywhere);
    split(&mut translation, 5, 1, Scope::Here);
    assert_eq!(pairs(&translation), "ice=eis|cream,=-----|ice tea,=-------|ice=eis|teas=----|nǐ=you|hǎo=good");
}

#[test]
fn corrections_move_with_their_words_and_leave_the_senses() {
    let mut translation = with_dictionary("大学生，日本人，行", "");
    translation.choices = Choices::read("24\t行\trow").into();
    split(&mut translation, 0, 0, Scope::Here);
    join(&mut translation, 2, Scope::Here);
    let edited = "大学生\n大学生，日本人，行";
    translation.choices = translation.choices.after_edit(&Edit::new(&*translation.text, edited, Some(10))).into();
    translation.text = edited.into();
    assert_eq!(pairs(&translation), "大学生=undergraduate|大=big|学生，=pupil|日本人，=------|行=row");

    let mut choices = Choices::clone(&translation.choices);
    choices.forget("日本人");
    translation.choices = choices.into();
    assert_eq!(words(&translation), "大学生|大|学生，|日本|人，|行");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_correction_for_one_place_always_takes_effect(
        text in "(我|不|知|道|大|学|生|猫|ab|，| ){1,12}",
        steps in proptest::collection::vec((any::<bool>(), any::<bool>(), 0..6_usize, 0..2_usize), 1..8),
    ) {
        let mut translation = with_dictionary(&text, "不知,unaware");
        for (is_split, is_here, number, seam) in steps {
            let scope = if is_here { Scope::Here } else { Scope::Everywhere };
            if is_split {
                let seam = split(&mut translation, number, seam, scope).filter(|_| is_here);
                prop_assert!(seam.is_none_or(|seam| translation.columns_from(0).any(|column| column.words.start == seam)));
            } else {
                let joined = join(&mut translation, number, scope).filter(|_| is_here);
                prop_assert!(joined.is_none_or(|words| translation.columns_from(0).any(|column| column.words == words)));
            }
            prop_assert_eq!(words(&translation).replace(['|', ' '], ""), text.replace(' ', ""));
        }
    }

    #[test]
    fn no_line_of_choices_loses_a_word(
        text in "(我|不|知|é|ab|'|，| |\n){0,10}",
        lines in "((\\*|[0-9])\t(我|不|知|é|ab|'|，| ){1,3}\t (join|split [0-9])\n){0,5}",
    ) {
        let mut translation = with_dictionary(&text, "");
        translation.choices = Choices::read(&lines).after_edit(&Edit::new(&*text, &*text, None)).into();
        prop_assert_eq!(words(&translation).replace(['|', ' '], ""), text.replace([' ', '\n'], ""));
    }
}
