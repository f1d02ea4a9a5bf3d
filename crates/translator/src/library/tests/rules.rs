//! What loading, sharing, undoing and deleting do.

use super::super::history::{Field, Joining};
use super::browser::{Browser, add_entry, choose, fill, on_screen};
use crate::Options;
use crate::library::file;
use crate::library::history::Direction;
use crate::library::session::Session;
use crate::library::whole::Part;

use base::address::AddressReader;

const OWN: &str = "gou aeu | gou,I,me";

#[test]
fn two_loaded_files_make_one_new_document_in_either_order() {
    let text: fn(&mut Session) = |tab| tab.load_text("ma".into());
    let glossary: fn(&mut Session) = |tab| tab.load_glossary("ma,dog".into());
    for loads in [[text, glossary], [glossary, text]] {
        let mut browser = Browser::default();
        let mut tab = browser.tab_with_work();
        choose(&mut tab, "gou", "me");
        loads.iter().for_each(|load| load(&mut tab));
        browser.save(&mut tab);
        assert_eq!(browser.documents(), [OWN, "ma | ma,dog"]);
        let work = tab.work().unwrap();
        assert_eq!((work.document.name(), &*work.choices), ("ma", ""));
    }
}

#[test]
fn a_shared_glossary_grows_for_all_but_is_not_replaced_for_all() {
    let mut browser = Browser::default();
    let mut tab = browser.tab_with_work();
    tab.load_text("ma".into());
    add_entry(&mut tab, "ma,dog");
    fill(&mut tab, Part::Glossary, "ma,horse\n");
    browser.save(&mut tab);
    assert_eq!(browser.documents(), ["gou aeu | gou,I,me ma,dog", "ma | ma,horse"]);
    tab.share_edits();
    browser.save(&mut tab);
    assert_eq!(browser.documents(), ["gou aeu | ma,horse", "ma | ma,horse"]);
}

#[test]
fn columns_stay_through_an_edit_and_go_with_the_list() {
    let mut tab = Browser::default().tab("");
    fill(&mut tab, Part::Glossary, "猫,māo,cat\n狗,gǒu,dog");
    let options = Options::from_address(&mut AddressReader::of_query("columns=head,unused,sense"));
    tab.set_options(&options);
    for edited in [",māo,cat\n狗,gǒu,dog", "狗,gǒu,dog"] {
        fill(&mut tab, Part::Glossary, edited);
        assert_eq!(tab.work().unwrap().document.options, options);
    }
    fill(&mut tab, Part::Glossary, "gou,I,me");
    assert_eq!(tab.work().unwrap().document.options, Options::default());
}

#[test]
fn every_edit_is_undone_and_redone() {
    let edits: [fn(&mut Session); 13] = [
        |tab| choose(tab, "aeu", "want"),
        |tab| fill(tab, Part::Text, "the gou"),
        |tab| add_entry(tab, "noh,meat"),
        |tab| tab.set_view(Field::Order, |view| view.order = "2".parse().ok()),
        |tab| tab.set_options(&Options { ignore_accents: true, ..Options::default() }),
        |tab| tab.rename("Week 1"),
        |tab| tab.load_text("ma".into()),
        |tab| fill(tab, Part::Glossary, "ma,horse"),
        |tab| tab.load_glossary("ma,dog".into()),
        |tab| tab.load_text("noh".into()),
        Session::copy,
        Session::delete,
        |tab| tab.open_sample(1),
    ];
    let mut browser = Browser::default();
    let mut tab = browser.tab_with_work();
    let mut states = vec![tab.work().unwrap()];
    for edit in edits {
        edit(&mut tab);
        browser.save(&mut tab);
        assert!(!tab.work().unwrap().says_the_same(states.last().unwrap()));
        states.push(tab.work().unwrap());
    }
    let undoing = states.iter().rev().skip(1).map(|state| (Direction::Undo, state));
    for (direction, expected) in undoing.chain(states.iter().skip(1).map(|state| (Direction::Redo, state))) {
        tab.step(direction);
        browser.save(&mut tab);
        assert!(tab.work().unwrap().says_the_same(expected), "{:?} is not {expected:?}", tab.work());
    }
}

#[test]
fn undo_leaves_another_tabs_edit_alone() {
    let mut browser = Browser::default();
    let mut first = browser.tab_with_work();
    let mut second = browser.tab("");
    add_entry(&mut first, "aeu,get");
    browser.save(&mut first);
    browser.save(&mut second);
    add_entry(&mut second, "ma,dog");
    browser.save(&mut second);
    first.step(Direction::Undo);
    browser.save(&mut first);
    assert_eq!(on_screen(&first), "gou aeu | gou,I,me ma,dog");
}

#[test]
fn undoing_a_loaded_glossary_keeps_what_another_tab_has_added_to_it() {
    let mut browser = Browser::default();
    let mut first = browser.tab("text=ma&glossary=");
    first.load_glossary("gou,I\n".into());
    browser.save(&mut first);
    let mut second = browser.tab("");
    add_entry(&mut second, "ma,dog");
    browser.save(&mut second);
    first.step(Direction::Undo);
    browser.save(&mut first);
    assert_eq!(browser.documents(), ["ma | ", "ma | gou,I ma,dog"]);
}

#[test]
fn a_link_without_its_text_keeps_its_choices_and_options_for_the_files() {
    let mut tab = Browser::default().tab("columns=sense,head&choices=4%09aeu%09want%0A");
    tab.load_glossary("want,aeu".into());
    tab.load_text("gou aeu".into());
    let work = tab.work().unwrap();
    assert_eq!((&*work.choices, &*work.document.fields()["columns"]), ("4\taeu\twant\n", "sense,head"));
}

#[test]
fn a_deleted_document_comes_back_until_it_is_removed_for_good() {
    let mut browser = Browser::default();
    let mut tab = browser.tab_with_work();
    let id = tab.open.clone();
    tab.delete();
    browser.save(&mut tab);
    assert!(browser.documents().is_empty());
    let mut tab = browser.tab("");
    tab.restore(&id);
    browser.save(&mut tab);
    assert_eq!(browser.documents(), [OWN]);
    tab.delete();
    tab.purge();
    browser.save(&mut tab);
    assert_eq!(browser.database.values.borrow().keys().collect::<Vec<_>>(), ["library/head"]);
}

#[test]
fn a_file_holds_the_library_whole_and_overwrites_nothing() {
    let mut browser = Browser::default();
    let mut tab = browser.tab_with_work();
    choose(&mut tab, "gou", "me");
    tab.set(Joining::Alone, |document| _ = document.unknown.insert("of-a-later-release".into(), "kept".into()));
    tab.load_text("中\"\n".repeat(200_000).as_str().into());
    browser.save(&mut tab);
    let library = browser.library();
    let works: Vec<_> = library.listed().map(|(id, _)| (id.clone(), library.work(id).unwrap())).collect();
    let saved: String = file::write(works.clone()).collect();

    let mut colleague = Browser::elsewhere();
    colleague.tab_with_work();
    for copy in [saved.clone(), format!("\u{FEFF}{}", saved.replace('\n', "\r\n"))] {
        colleague.import(&copy).unwrap();
    }
    let theirs = colleague.library();
    assert_eq!(theirs.listed().count(), 3);
    for (_, work) in &works {
        let (id, _) = theirs.listed().find(|(id, _)| theirs.work(id).unwrap().says_the_same(work)).unwrap();
        assert_eq!(theirs.sharers(id).len(), 1);
    }
    let cut_at_a_line = &saved[..saved.trim_end().rfind('\n').unwrap()];
    for (bad, cause) in [
        (&saved[..saved.len() - 3], "is damaged"),
        (cut_at_a_line, "should have"),
        (&saved.replace("\"version\":2", "\"version\":3"), "later release"),
        ("gou,I", "not a document"),
        ("", "not a document"),
    ] {
        assert!(colleague.import(bad).err().unwrap().to_string().contains(cause), "{cause}");
    }
}

#[test]
fn choices_come_back_with_words_that_are_cut_and_pasted() {
    let mut tab = Browser::default().tab_with_work();
    fill(&mut tab, Part::Text, "gou ma\naeu gou\n");
    let choices = |tab: &Session| tab.work().unwrap().choices.to_string();
    choose(&mut tab, "gou", "me");
    tab.rewrite(Part::Text, "aeu gou\n".into(), Some(0));
    assert_eq!(choices(&tab), "");
    tab.rewrite(Part::Text, "aeu gou\ngou ma".into(), Some(14));
    tab.rewrite(Part::Text, "aeu gou\ngou ma\n".into(), Some(15));
    assert_eq!(choices(&tab), "", "typed again, not pasted");
    tab.rewrite(Part::Text, "aeu gou\ngou ma\ngou ma\n".into(), Some(22));
    assert_eq!(choices(&tab), "15\tgou\tme\n");
    tab.step(Direction::Undo);
    assert_eq!((&*tab.work().unwrap().text, &*choices(&tab)), ("aeu gou\ngou ma\n", ""));
}
