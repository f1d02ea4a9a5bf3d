//! The gallery, with one file a piece.

mod automaton;
mod mandelbrot;
mod ripples;
mod spinning_triforce;
mod tunnel;

use super::piece::Piece;

/// The gallery, in the order in which it is shown.
pub const GALLERY: &[Piece] =
    &[spinning_triforce::PIECE, mandelbrot::PIECE, ripples::PIECE, automaton::PIECE, tunnel::PIECE];
