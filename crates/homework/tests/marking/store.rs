//! Markings in the database, as several tabs see them.

use crate::{RIGHT, assignment, download, grades, key, marked};
use base::database::Refused;
use base::shared::Shared;
use futures::FutureExt;
use homework::class::{Class, Terms};
use homework::marking::store::{Markings, Tab};
use homework::marking::{Change, Keeping};
use std::sync::atomic::{AtomicU64, Ordering};
use testing::memory::Memory;

const DAY_MS: u64 = 24 * 60 * 60 * 1000;

fn never_the_same(bytes: &mut [u8]) {
    static COUNT: AtomicU64 = AtomicU64::new(0);
    bytes[..8].copy_from_slice(&COUNT.fetch_add(1, Ordering::Relaxed).to_le_bytes());
}

fn tab(number: u8) -> Tab {
    Tab { id: number.to_string(), key: [number; 32], now: 0, random: never_the_same }
}

fn exchange(tab: &Tab, database: &Memory, known: &Markings, changes: &[Change]) -> Result<Markings, Refused> {
    let changes: Vec<_> = changes.iter().map(|change| ("one".into(), change.clone())).collect();
    tab.exchange(database.begin(), known, &changes).now_or_never().unwrap()
}

fn on_opening(tab: &Tab, database: &Memory) -> Markings {
    exchange(tab, database, &Markings::default(), &[]).unwrap()
}

fn begun(database: &Memory, keeping: Keeping) -> Markings {
    let marking = marked(assignment(), download(&[("Ada Quill", 1, RIGHT), ("Ben Reed", 2, RIGHT)]));
    exchange(&tab(1), database, &Markings::default(), &[Change::Begin(Shared::new(marking)), Change::Keep(keeping)])
        .unwrap()
}

#[test]
fn only_its_own_tab_can_read_a_marking_until_it_is_kept() {
    let database = Memory::default();
    let known = begun(&database, Keeping::Unasked);
    assert!(!database.holds("Quill") && !database.holds("marble") && on_opening(&tab(2), &database).all.is_empty());
    assert_eq!(grades(&on_opening(&tab(1), &database).all["one"]), grades(&known.all["one"]));
    let known = exchange(&tab(1), &database, &known, &[Change::Keep(Keeping::OnComputer)]).unwrap();
    assert_eq!(grades(&on_opening(&tab(2), &database).all["one"]).len(), 2);
    exchange(&tab(1), &database, &known, &[Change::Keep(Keeping::InTab)]).unwrap();
    assert!(!database.holds("Quill"));
}

#[test]
fn two_tabs_lose_nothing_of_each_others() {
    let database = Memory::default();
    let (first, second) = (begun(&database, Keeping::OnComputer), on_opening(&tab(2), &database));
    let points = |name: &str, points: &str| Change::SetPoints(key(&first.all["one"], name), points.parse().ok());
    exchange(&tab(2), &database, &second, &[points("Ben Reed", "4")]).unwrap();
    exchange(&tab(1), &database, &first, &[Change::Delete(true), points("Ada Quill", "3"), Change::Delete(false)])
        .unwrap();
    assert_eq!(grades(&on_opening(&tab(3), &database).all["one"]), ["Ada Quill,3,10,right", "Ben Reed,4,10,right"]);
}

#[test]
fn only_a_deleted_marking_is_purged_and_then_nothing_is_left_of_it() {
    let database = Memory::default();
    let known = exchange(&tab(1), &database, &begun(&database, Keeping::OnComputer), &[Change::Purge]).unwrap();
    assert!(database.holds("Quill"));
    exchange(&tab(1), &database, &known, &[Change::Delete(true), Change::Purge]).unwrap();
    assert!(!database.holds("Quill"));
}

#[test]
fn what_a_closed_tab_has_sealed_is_removed_after_a_month() {
    let database = Memory::default();
    begun(&database, Keeping::InTab);
    let is_there_after = |days: u64| {
        on_opening(&Tab { now: days * DAY_MS, ..tab(2) }, &database);
        database.values.borrow().keys().any(|key| key.contains("sealed"))
    };
    assert_eq!([29, 31].map(is_there_after), [true, false]);
}

#[test]
fn an_earlier_table_goes_only_once_its_marking_is_stored() {
    let class = Class { terms: Some(Terms::Set(assignment())), ..download(&[("Ada Quill", 1, RIGHT)]) };
    let mut database = Memory { is_full: true, ..Memory::default() };
    database.values.borrow_mut().insert("class/clock".into(), class.to_json().into_bytes());
    let _ = exchange(&tab(1), &database, &Markings::default(), &[]);
    assert!(database.values.borrow().contains_key("class/clock"));
    database.is_full = false;
    on_opening(&tab(1), &database);
    let markings = on_opening(&tab(2), &database);
    assert_eq!(markings.all.values().map(|marking| marking.rows().count()).collect::<Vec<_>>(), [1]);
}

#[test]
fn a_record_of_a_later_release_is_named_and_left_alone() {
    let database = Memory::default();
    database.values.borrow_mut().insert("markings/kept/later/head".into(), br#"{"version":2,"content":"new"}"#.into());
    assert!(begun(&database, Keeping::OnComputer).problems[0].contains("later release") && database.holds("\"new\""));
}
