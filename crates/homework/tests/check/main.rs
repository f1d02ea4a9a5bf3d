//! The checker, fed by small programs that are written here from scratch and share nothing with the models.

mod cases;
mod checking;
mod clock;
mod game;
mod guesser;
mod noise;
mod reading;
mod reports;
mod translator;
mod triforce;
