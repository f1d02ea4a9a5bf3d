//! One folder a page. Pages never import each other.

pub mod art;
pub mod assignment;
pub mod check;
pub mod clock;
pub mod crime;
pub mod guesser;
pub mod guessing_game;
pub mod practice;
pub mod reader;
pub mod translator;
pub mod write;
