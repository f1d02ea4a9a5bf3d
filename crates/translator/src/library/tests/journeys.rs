//! The second week: a library that goes to school and back, and a class's list that grows.

use super::super::history::{Direction, Joining};
use super::browser::{Browser, add_entry, choose, fill, on_screen};
use crate::library::session::{Notice, Session};
use crate::library::whole::Part;
use crate::{Choices, SAMPLES};
use base::edit::Edit;

/// Two texts on one list, which have been taken to school.
fn home_and_school() -> (Browser, Browser) {
    let (mut home, mut school) = (Browser::default(), Browser::elsewhere());
    home.tab_with_work();
    edit(&mut home, "gou aeu", |tab| tab.load_text("ma".into()));
    school.import(&home.export()).unwrap();
    (home, school)
}

fn edit(browser: &mut Browser, text: &str, edit: impl FnOnce(&mut Session)) -> Session {
    let library = browser.library();
    let (id, _) = library.listed().find(|(id, _)| *library.work(id).unwrap().text == *text).unwrap();
    let mut tab = browser.tab(&format!("document={id}"));
    edit(&mut tab);
    browser.save(&mut tab);
    tab
}

fn all_share_one_list(browser: &mut Browser) -> bool {
    let library = browser.library();
    library.listed().all(|(id, _)| library.sharers(id).len() + 1 == library.listed().count())
}

#[test]
fn edits_on_both_sides_add_up_however_often_the_library_travels() {
    let (mut home, mut school) = home_and_school();
    edit(&mut school, "gou aeu", |tab| {
        add_entry(tab, "aeu,get");
        choose(tab, "gou", "me");
        tab.rename("Week 1");
    });
    edit(&mut home, "gou aeu", |tab| {
        fill(tab, Part::Text, "noh gou aeu");
        add_entry(tab, "noh,meat");
        tab.set(Joining::Alone, |document| document.handout.size = Some(24));
        tab.load_text("gwn".into());
    });
    let from_school = school.export();
    for _ in 0..2 {
        home.import(&from_school).unwrap();
        school.import(&home.export()).unwrap();
        home.import(&school.export()).unwrap();
        for browser in [&mut home, &mut school] {
            let expected = ["gwn", "ma", "noh gou aeu"].map(|text| format!("{text} | gou,I,me noh,meat aeu,get"));
            assert_eq!(browser.documents(), expected);
            assert!(all_share_one_list(browser));
            let first = edit(browser, "noh gou aeu", |_| {}).work().unwrap();
            assert_eq!(
                (&*first.choices, &*first.document.title, first.document.handout.size),
                ("4\tgou\tme\n", "Week 1", Some(24))
            );
        }
    }
}

#[test]
fn a_corrected_entry_replaces_the_old_and_the_update_can_be_undone() {
    let (mut home, mut school) = home_and_school();
    edit(&mut school, "ma", |tab| fill(tab, Part::Glossary, "gou,I,my\n"));
    edit(&mut home, "ma", |tab| add_entry(tab, "ma,dog"));
    let mut tab = home.import(&school.export()).unwrap();
    assert_eq!(home.documents(), ["gou aeu | gou,I,my ma,dog", "ma | gou,I,my ma,dog"]);
    tab.step(Direction::Undo);
    home.save(&mut tab);
    assert_eq!(home.documents(), ["gou aeu | gou,I,me ma,dog", "ma | gou,I,me ma,dog"]);
}

#[test]
fn a_text_that_both_have_rewritten_stays_in_both_versions_once() {
    let (mut home, mut school) = home_and_school();
    edit(&mut school, "ma", |tab| fill(tab, Part::Text, "ma gwn"));
    edit(&mut home, "ma", |tab| fill(tab, Part::Text, "ma aeu"));
    let file = school.export();
    assert!(matches!(home.import(&file).unwrap().notice, Some(Notice::Imported(what)) if what.doubled == ["ma aeu"]));
    home.import(&file).unwrap();
    school.import(&home.export()).unwrap();
    for browser in [&mut home, &mut school] {
        assert_eq!(browser.documents(), ["gou aeu", "ma aeu", "ma gwn"].map(|text| format!("{text} | gou,I,me")));
    }
}

#[test]
fn files_that_cross_leave_each_version_once_and_a_later_edit_still_arrives() {
    let (mut home, mut school) = home_and_school();
    for (browser, text) in [(&mut school, "ma gwn"), (&mut home, "ma aeu")] {
        edit(browser, "ma", |tab| {
            tab.rename("Week 1");
            fill(tab, Part::Text, text);
        });
    }
    let listed = |texts: &[&str]| texts.iter().map(|text| format!("{text} | gou,I,me")).collect::<Vec<_>>();
    for _ in 0..3 {
        let (from_home, from_school) = (home.export(), school.export());
        home.import(&from_school).unwrap();
        school.import(&from_home).unwrap();
        for browser in [&mut home, &mut school] {
            assert_eq!(browser.documents(), listed(&["gou aeu", "ma aeu", "ma gwn"]));
        }
    }
    edit(&mut school, "ma gwn", |tab| fill(tab, Part::Text, "ma gwn noh"));
    home.import(&school.export()).unwrap();
    assert!(listed(&["ma aeu", "ma gwn noh"]).iter().all(|document| home.documents().contains(document)));
}

#[test]
fn a_glossary_that_was_made_a_documents_own_travels_as_that() {
    let (mut home, mut school) = home_and_school();
    edit(&mut school, "ma", |tab| fill(tab, Part::Glossary, "ma,dog\n"));
    home.import(&school.export()).unwrap();
    assert_eq!(home.documents(), ["gou aeu | gou,I,me", "ma | ma,dog"]);
}

#[test]
fn a_newer_list_makes_no_document_keeps_added_entries_and_is_offered_to_all() {
    let (mut home, _) = home_and_school();
    edit(&mut home, "ma", |tab| ["aeu,get", "ma,dog"].iter().for_each(|entry| add_entry(tab, entry)));
    let mut tab = edit(&mut home, "ma", |tab| tab.load_glossary("gou,I,me\nnoh,meat\naeu,get\n".into()));
    let newer = "gou,I,me noh,meat aeu,get ma,dog";
    assert_eq!(home.documents(), ["gou aeu | gou,I,me aeu,get ma,dog".into(), format!("ma | {newer}")]);
    tab.share_edits();
    home.save(&mut tab);
    assert_eq!(home.documents(), [format!("gou aeu | {newer}"), format!("ma | {newer}")]);
    assert!(all_share_one_list(&mut home));
}

#[test]
fn an_address_changes_what_is_shown_and_only_an_edit_stores_that() {
    let mut browser = Browser::default();
    browser.tab_with_work();
    let order = |tab: &Session| tab.work().unwrap().document.order().to_string();
    let mut tab = browser.tab("order=2&examples=1");
    browser.save(&mut tab);
    let reloaded = browser.tab(&format!("order=2&document={}", tab.open));
    assert_eq!([order(&tab), order(&reloaded), order(&browser.tab(""))], ["2", "2", "1"]);
    add_entry(&mut tab, "aeu,get");
    browser.save(&mut tab);
    assert_eq!(order(&browser.tab("")), "2");
}

#[test]
fn a_link_that_was_edited_says_so_and_opens_as_it_was_sent() {
    let mut browser = Browser::default();
    let mut tab = browser.tab("text=ma&glossary=ma,dog%0A");
    add_entry(&mut tab, "noh,meat");
    browser.save(&mut tab);
    let mut tab = browser.tab("text=ma&glossary=ma,dog%0A");
    assert_eq!(on_screen(&tab), "ma | ma,dog noh,meat");
    tab.open_as_sent();
    assert_eq!(on_screen(&tab), "ma | ma,dog");
}

#[test]
fn a_tab_is_told_when_another_removes_its_document() {
    let mut browser = Browser::default();
    let (mut first, mut second) = (browser.tab_with_work(), browser.tab(""));
    second.delete();
    second.purge();
    browser.save(&mut second);
    browser.save(&mut first);
    assert_eq!(first.notice, Some(Notice::Gone("gou aeu".into())));
}

#[test]
fn a_text_that_is_pasted_or_loaded_leaves_the_samples_glossary_but_one_that_is_typed_keeps_it() {
    let ways: [fn(&mut Session); 2] =
        [|tab| fill(tab, Part::Text, "Ma la casa"), |tab| tab.load_text("Ma la casa".into())];
    for way in ways {
        let mut tab = Browser::default().tab("");
        way(&mut tab);
        assert_eq!(on_screen(&tab), "Ma la casa | ");
        tab.step(Direction::Undo);
        assert_eq!(tab.work().unwrap().sample(), Some(0));
    }
    let mut tab = Browser::default().tab("");
    fill(&mut tab, Part::Text, "g");
    fill(&mut tab, Part::Text, "go");
    assert_eq!(&*tab.work().unwrap().glossary, SAMPLES[0].glossary);
}

#[test]
fn a_new_document_keeps_the_classs_settings_with_no_glossary_too() {
    let mut tab = Browser::default().tab("text=我&glossary=&dictionary=1");
    tab.set(Joining::Alone, |document| document.handout.known_list = "我".into());
    tab.start_new();
    let document = tab.work().unwrap().document;
    assert_eq!((&*document.handout.known_list, document.view.dictionary), ("我", Some(true)));
}

#[test]
fn corrections_and_deletions_on_both_sides_all_hold() {
    const LIST: &str = "a,1\nb,2\nc,3\nd,4\ne,5\n";
    let (mut home, mut school) = (Browser::default(), Browser::elsewhere());
    home.tab_with_work();
    edit(&mut home, "gou aeu", |tab| fill(tab, Part::Glossary, LIST));
    school.import(&home.export()).unwrap();
    edit(&mut school, "gou aeu", |tab| fill(tab, Part::Glossary, &LIST.replace("2", "two").replace("e,5\n", "")));
    edit(&mut home, "gou aeu", |tab| fill(tab, Part::Glossary, &LIST.replace("1", "one")));
    home.import(&school.export()).unwrap();
    school.import(&home.export()).unwrap();
    for browser in [&mut home, &mut school] {
        assert_eq!(browser.documents(), ["gou aeu | a,one b,two c,3 d,4"]);
    }
}

#[test]
fn a_newer_list_brings_its_own_corrections_and_keeps_the_teachers() {
    const LIST: &str = "a,1\nb,2\nc,3\nd,4\ne,5\n";
    let mut tab = Browser::default().tab("text=a&glossary=");
    tab.load_glossary(LIST.into());
    fill(&mut tab, Part::Glossary, &LIST.replace("1", "one"));
    tab.load_glossary((LIST.replace("2", "two") + "f,6\n").as_str().into());
    assert_eq!(on_screen(&tab), "a | a,one b,two c,3 d,4 e,5 f,6");
}

const CLASS_LIST: &str = "a,1\nb,2\nc,3\nd,4\ne,5\nf,6\n";

/// Two texts on a list that was loaded from a file.
fn home_with_class_list() -> Browser {
    let mut home = Browser::default();
    let mut tab = home.tab("text=one&glossary=");
    tab.load_glossary(CLASS_LIST.into());
    tab.start_new();
    fill(&mut tab, Part::Text, "two");
    home.save(&mut tab);
    home
}

#[test]
fn a_glossary_that_one_side_made_a_documents_own_still_gets_the_others_corrections() {
    let (mut home, mut school) = (home_with_class_list(), Browser::elsewhere());
    school.import(&home.export()).unwrap();
    edit(&mut school, "one", |tab| fill(tab, Part::Glossary, &CLASS_LIST.replace("e,5\nf,6\n", "")));
    edit(&mut home, "one", |tab| fill(tab, Part::Glossary, &CLASS_LIST.replace("1", "I")));
    for _ in 0..2 {
        home.import(&school.export()).unwrap();
        school.import(&home.export()).unwrap();
        for browser in [&mut home, &mut school] {
            assert_eq!(browser.documents(), ["one | a,I b,2 c,3 d,4", "two | a,I b,2 c,3 d,4 e,5 f,6"]);
        }
    }
}

#[test]
fn a_new_title_holds_when_both_have_rewritten_the_text() {
    let (mut home, mut school) = home_and_school();
    edit(&mut school, "ma", |tab| {
        fill(tab, Part::Text, "ma gwn");
        tab.rename("7B");
    });
    edit(&mut home, "ma", |tab| fill(tab, Part::Text, "ma aeu"));
    home.import(&school.export()).unwrap();
    school.import(&home.export()).unwrap();
    for browser in [&mut home, &mut school] {
        let titles = ["ma aeu", "ma gwn"].map(|text| edit(browser, text, |_| {}).work().unwrap().document.title);
        assert_eq!(titles, ["7B", "7B (from the file)"]);
    }
}

#[test]
fn a_newer_list_is_known_after_many_corrections_and_its_old_lines_go_for_all() {
    let mut home = home_with_class_list();
    let mut list = CLASS_LIST.to_owned();
    for (wrong, right) in [("1", "I"), ("2", "V"), ("3", "X")] {
        list = list.replace(wrong, right);
        edit(&mut home, "one", |tab| fill(tab, Part::Glossary, &list));
    }
    edit(&mut home, "one", |tab| {
        tab.load_glossary((CLASS_LIST.replace("4", "four") + "g,7\n").as_str().into());
        tab.share_edits();
    });
    assert_eq!(home.documents(), ["one", "two"].map(|text| format!("{text} | a,I b,V c,X d,four e,5 f,6 g,7")));
}

fn choose_all(browser: &mut Browser, text: &str, choices: &str) {
    edit(browser, text, |tab| tab.set_choices(&Choices::read(choices)));
}

fn there_and_back(home: &mut Browser, school: &mut Browser) {
    for _ in 0..2 {
        home.import(&school.export()).unwrap();
        school.import(&home.export()).unwrap();
    }
}

#[test]
fn no_choice_is_lost_to_an_older_one_and_no_typed_gloss_to_any() {
    const OLD: &str = "0\tgou\t✎big✎\n4\taeu\tget\n";
    for (at_home, at_school, merged) in [
        ("0\tgou\t✎huge✎\n4\taeu\tget\n", "0\tgou\t✎big✎\n4\taeu\twant\n", "0\tgou\t✎huge✎\n4\taeu\twant\n"),
        ("0\tgou\t✎huge✎\n4\taeu\tget\n", "0\tgou\t✎large✎\n", "0\tgou\t✎huge / large✎\n"),
        ("0\tgou\t✎huge✎\n", "0\tgou\tme\n", "0\tgou\t✎huge✎\n"),
        ("0\tgou\t✎huge✎\n", "0\tgou\t✎✎ku\n", "0\tgou\t✎huge✎ku\n"),
        ("*\tgou\t✎big✎\n", "4\taeu\tget\n", "*\tgou\t✎big✎\n"),
    ] {
        let (mut home, mut school) = home_and_school();
        choose_all(&mut home, "gou aeu", OLD);
        there_and_back(&mut home, &mut school);
        choose_all(&mut home, "gou aeu", at_home);
        choose_all(&mut school, "gou aeu", at_school);
        there_and_back(&mut home, &mut school);
        for browser in [&mut home, &mut school] {
            assert_eq!(&*edit(browser, "gou aeu", |_| {}).work().unwrap().choices, Choices::read(merged).to_string());
        }
    }
}

#[test]
fn edits_to_other_lines_of_one_text_add_up_with_their_choices() {
    const OLD: &str = "one\n\ngou two\n\nthree gou";
    const MERGED: &str = "zero\nOne!\n\ngou 2\n\nand three gou";
    let (mut home, mut school) = home_and_school();
    edit(&mut home, "ma", |tab| fill(tab, Part::Text, OLD));
    there_and_back(&mut home, &mut school);
    edit(&mut home, OLD, |tab| fill(tab, Part::Text, "zero\nOne!\n\ngou two\n\nand three gou"));
    edit(&mut school, OLD, |tab| {
        fill(tab, Part::Text, "one\n\ngou 2\n\nthree gou");
        choose(tab, "gou", "me");
    });
    there_and_back(&mut home, &mut school);
    for browser in [&mut home, &mut school] {
        assert_eq!(browser.documents(), ["gou aeu", MERGED].map(|text| format!("{text} | gou,I,me")));
        assert_eq!(&*edit(browser, MERGED, |_| {}).work().unwrap().choices, "11\tgou\tme\n");
    }
}

#[test]
fn a_library_that_comes_back_leaves_the_open_text_open() {
    for text in ["ma", "gou aeu"] {
        let (mut home, mut school) = home_and_school();
        edit(&mut home, text, |tab| tab.rename("Open"));
        assert_eq!(&*home.import(&school.export()).unwrap().work().unwrap().text, text);
    }
}

#[test]
fn a_newer_list_that_is_pasted_over_the_old_is_taken_as_its_file_would_be() {
    let paste = |tab: &mut Session, list: &str| {
        let edit = Edit::new(tab.work().unwrap().glossary, list, Some(list.len()));
        tab.type_in(Part::Glossary, Edit { is_pasted_over: true, ..edit });
    };
    let (mut home, _) = home_and_school();
    edit(&mut home, "ma", |tab| {
        paste(tab, CLASS_LIST);
        tab.share_edits();
        add_entry(tab, "#form ma = a");
    });
    edit(&mut home, "ma", |tab| {
        paste(tab, &CLASS_LIST.replace("f,6", "g,7"));
        tab.share_edits();
    });
    assert_eq!(
        home.documents(),
        ["gou aeu", "ma"].map(|text| format!("{text} | a,1 b,2 c,3 d,4 e,5 g,7 #form ma = a"))
    );
}
