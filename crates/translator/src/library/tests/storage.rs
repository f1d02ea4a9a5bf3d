//! Two tabs, reloads, and a database that is full, cleared, damaged or of a later release.

use super::super::file;
use super::super::linked::LinkedDocument;
use super::browser::{Browser, add_entry, choose, fill, on_screen};
use crate::library::exchange::{Failure, Loss};
use crate::library::format_1::{self, migration};
use crate::library::whole::Part;
use base::edit::Edit;

#[test]
fn two_tabs_that_edit_at_once_both_get_all_of_it() {
    let mut browser = Browser::default();
    let mut first = browser.tab_with_work();
    let mut second = browser.tab("");
    fill(&mut first, Part::Text, "ma gou aeu");
    add_entry(&mut first, "ma,dog");
    choose(&mut second, "gou", "me");
    add_entry(&mut second, "aeu,get");
    browser.save(&mut first);
    browser.save(&mut second);
    browser.save(&mut first);
    for tab in [first, second] {
        assert_eq!(on_screen(&tab), "ma gou aeu | gou,I,me aeu,get ma,dog");
        assert_eq!(&*tab.work().unwrap().choices, "3\tgou\tme\n");
    }
}

#[test]
fn a_key_press_in_a_text_area_that_is_behind_takes_nothing_back() {
    let mut tab = Browser::default().tab_with_work();
    let in_area = tab.work().unwrap().text;
    fill(&mut tab, Part::Text, "ma gou aeu");
    tab.type_in(Part::Text, Edit::new(in_area, "gou aeuq", Some(8)));
    assert_eq!(on_screen(&tab), "ma gou aeuq | gou,I,me");
}

#[test]
fn an_action_that_is_both_stored_and_in_the_journal_is_made_once() {
    let mut browser = Browser::default();
    let mut tab = browser.tab_with_work();
    add_entry(&mut tab, "aeu,get");
    let exchange = browser.exchange(&mut tab, false);
    browser.run(&exchange);
    add_entry(&mut tab, "ma,dog");
    browser.note(&tab);
    assert_eq!(on_screen(&browser.tab("")), "gou aeu | gou,I,me aeu,get ma,dog");
}

#[test]
fn saving_goes_on_once_there_is_room() {
    let mut browser = Browser::default();
    let mut tab = browser.tab_with_work();
    browser.database.is_full = true;
    add_entry(&mut tab, "aeu,get");
    browser.save(&mut tab);
    assert_eq!(tab.failure, Some(Failure::Full));
    browser.database.is_full = false;
    browser.save(&mut tab);
    assert_eq!((tab.failure, browser.documents()), (None, vec!["gou aeu | gou,I,me aeu,get".into()]));
}

#[test]
fn what_is_on_screen_is_stored_again_after_the_database_is_cleared() {
    let mut browser = Browser::default();
    let mut tab = browser.tab_with_work();
    browser.database.values.take();
    browser.save(&mut tab);
    assert_eq!((tab.loss, browser.documents()), (Some(Loss::Cleared), vec!["gou aeu | gou,I,me".into()]));
}

#[test]
fn damage_to_any_one_record_is_told_once_and_costs_no_more_than_that_record() {
    let keys = |browser: &Browser| browser.database.values.borrow().keys().cloned().collect::<Vec<_>>();
    let mut healthy = Browser::default();
    healthy.tab_with_work();
    for key in keys(&healthy) {
        let mut browser = Browser::default();
        browser.tab_with_work();
        browser.database.values.borrow_mut().insert(key.clone(), b"{\xFF".into());
        let mut tab = browser.tab("");
        let work = tab.work().unwrap();
        assert_eq!(tab.loss, Some(Loss::Damaged), "{key}");
        assert!(&*work.text == "gou aeu" || (key.contains("/text/") && key.ends_with("/0")), "{key}");
        assert!(&*work.glossary == "gou,I,me\n" || (key.contains("/glossary/") && key.ends_with("/0")), "{key}");
        fill(&mut tab, Part::Text, "goes on");
        browser.save(&mut tab);
        let later = browser.tab("");
        assert_eq!((later.loss, &*later.work().unwrap().text), (None, "goes on"), "{key}");
    }
}

#[test]
fn a_later_releases_library_is_left_alone() {
    let mut browser = Browser::default();
    browser.database.values.borrow_mut().insert("library/head".into(), br#"{"version":3}"#.into());
    let tab = browser.tab_with_work();
    assert_eq!((tab.failure, browser.database.values.borrow().len()), (Some(Failure::Newer), 1));
    assert_eq!(on_screen(&tab), "gou aeu | gou,I,me");
}

#[test]
fn a_large_text_that_is_replaced_leaves_nothing_behind() {
    let mut browser = Browser::default();
    let mut tab = browser.tab_with_work();
    fill(&mut tab, Part::Text, &"secret ".repeat(300_000));
    browser.save(&mut tab);
    assert!(browser.database.holds("secret"));
    fill(&mut tab, Part::Text, "small");
    browser.save(&mut tab);
    assert!(!browser.database.holds("secret"));
}

#[test]
fn a_record_of_format_1_makes_one_document_however_often_it_is_migrated() {
    let record = "v=1&split=1&choices=4%09aeu%09want%0A&text=gou+aeu&glossary=aeu,get,want%0A&stamp=3184691472";
    let linked = format_1::read(record).unwrap();
    let mut browser = Browser::default();
    for _ in 0..2 {
        let mut tab = browser.tab("");
        tab.bring_in(migration("translator", record, &linked, 1));
        browser.visit(&mut tab, "");
        let work = tab.work().unwrap();
        assert_eq!((&*work.choices, work.document.options.split_cells), ("4\taeu\twant\n", true));
    }
    assert_eq!(browser.documents(), ["gou aeu | aeu,get,want"]);
}

#[test]
fn a_file_of_14af9af_is_written_back_the_same_and_its_links_keep_their_fingerprints() {
    let saved = testing::case("stored/14af9af/library.jsonl");
    let mut reader = file::Reader::default();
    saved.lines().for_each(|line| reader.read_line(line).unwrap());
    let works = reader.finish().unwrap();
    assert!(works.iter().all(|(_, work)| LinkedDocument::of(work).fingerprint() == work.document.link));
    assert_eq!(file::write(works).collect::<String>(), saved);
}
