//! The six exercises as homework: setting them, judging what a program printed, playing against it, and marking a class.
//!
//! Start at `exercise.rs`, which is all that the rest knows of any one of them.

pub mod assignment;
pub mod catalogue;
pub mod check;
pub mod class;
pub mod exercise;
pub mod links;
pub mod marking;
mod output;
pub mod play;
pub mod python;
pub mod running;

mod clock;
mod crime;
mod game;
mod guesser;
mod translator;
mod triforce;
