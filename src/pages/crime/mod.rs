//! Three-of-a-crime.

mod board;
mod code;
mod controls;
mod guide;
mod link;
mod names;
mod news;
mod portrait;
mod review;
mod screen;
mod seating;
mod seats;
mod state;
#[cfg(test)]
mod tests;
mod trios;
mod turn;

use crate::widgets::{KeyHelp, PageInfo};
use screen::CrimePage;
use yew::prelude::*;

pub const INFO: PageInfo = PageInfo {
    route: "crime",
    title: "Three-of-a-crime",
    about: "Three of seven suspects did it. Work out who from the line-ups.",
    rules: &[
        "Three of the seven suspects are the perpetrators. Each clue is a line-up of three suspects, and says how many \
         of them did it: 0, 1 or 2.",
        "After any clue, anyone still in the game may pick three suspects and accuse them. A right accusation wins. A \
         wrong one puts that player out, and everyone learns from it.",
        "If nobody wants to accuse, pass. The computer players then have their say, and if they accuse nobody, the \
         next clue comes.",
        "The rookie remembers only the last three clues, and gambles. The detective accuses exactly when one trio is \
         left. Neither can see anything that you cannot.",
    ],
    keys: &[
        KeyHelp { key: "A to G", action: "Pick a suspect" },
        KeyHelp { key: "1 to 3", action: "Say who accuses" },
        KeyHelp { key: "Enter", action: "Accuse" },
        KeyHelp { key: "P, → or Page Down", action: "Pass, or at the end go on to the review" },
        KeyHelp { key: "H", action: "Give a hint" },
    ],
    textbook: Some(exercises::crime::TEXTBOOK_SOURCE),
    view: || html! { <CrimePage info={&INFO} /> },
};
