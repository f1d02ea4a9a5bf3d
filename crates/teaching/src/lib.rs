//! What a class is taught with: each exercise's code at one moment of its run, and practice questions.

pub mod code;
pub mod practice;
