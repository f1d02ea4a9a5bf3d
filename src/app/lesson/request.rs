//! What a lesson's address asks for.

use super::course;
use super::plan::{Lesson, ROUTE};
use super::walk::Walk;
use crate::app::left_pages;
use base::address::AddressReader;
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum View {
    Steps,
    Notes,
}

pub enum Shown {
    List,
    Notes(Walk),
    Steps(Walk),
}

pub struct Request {
    pub shown: Shown,
    pub problems: Vec<String>,
}

impl Request {
    pub fn read(mut address: AddressReader) -> Self {
        let walk = address.read("name", course::named).map(|lesson| Walk::open(lesson, &mut address));
        let shown = match (walk, address.named("view")) {
            (None, _) => Shown::List,
            (Some(walk), Some(View::Notes)) => Shown::Notes(walk),
            (Some(walk), Some(View::Steps) | None) => Shown::Steps(walk),
        };
        Self { shown, problems: address.problems }
    }
}

/// The step at which this lesson was left in this tab, unless that was its last.
pub fn reached_step(lesson: &Lesson) -> Option<usize> {
    match Request::read(AddressReader::of(left_pages::as_left(ROUTE)?.params)).shown {
        Shown::Steps(walk) | Shown::Notes(walk) => (walk.lesson == lesson && !walk.is_last()).then(|| walk.number()),
        Shown::List => None,
    }
}
