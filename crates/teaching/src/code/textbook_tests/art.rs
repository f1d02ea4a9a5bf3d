//! The triforce's lines and values.

use super::lines::{lit, number};
use crate::code::Notation;
use crate::code::art::Loops;
use exercises::art::{Decoration, Triforce};
use testing::textbook::triforce::triforce;

#[test]
fn the_lit_lines_with_the_values_shown_print_the_textbooks_picture() {
    for size in [1, 2, 5] {
        let plain = Decoration::default();
        let loops = Loops::new(Triforce::new(size).unwrap(), &plain);
        let mut picture = String::new();
        for &place in &loops.places()[1..] {
            let trace = loops.trace(place);
            let [size, i, hashes] = ["size", "i", "hashes"].map(|name| number(&trace, name) as usize);
            match (lit(&trace, Notation::Rust), lit(&trace, Notation::Pseudo)) {
                ("let hashes = 2 * (size - i) - 1;", _) => assert_eq!(hashes, 2 * (size - i) - 1),
                ("repeat(&mut picture, ' ', i);", "print i spaces") => picture += &" ".repeat(i),
                ("repeat(&mut picture, ' ', 2 * i + 1);", "print 2i + 1 spaces") => picture += &" ".repeat(2 * i + 1),
                ("repeat(&mut picture, ' ', size + i);", "print size + i spaces") => picture += &" ".repeat(size + i),
                ("repeat(&mut picture, '#', hashes);", "print hashes × “#”") => picture += &"#".repeat(hashes),
                ("picture.push('\\n');", "end the line") => picture.push('\n'),
                other => panic!("{other:?}"),
            }
            let row = picture.rsplit('\n').next().unwrap();
            assert!(loops.printed(place).is_none_or(|printed| printed == row.len()), "{place:?}");
        }
        assert_eq!(picture, triforce(size));
    }
}

#[test]
fn a_decorated_triforce_has_only_pseudocode_whose_counts_fit_its_rows() {
    let triforce = Triforce::new(3).unwrap();
    for upright in [false, true] {
        let decoration = Decoration { upright, levels: 2, ..Decoration::default() };
        let (loops, picture) = (Loops::new(triforce, &decoration), triforce.decorated(&decoration));
        for &place in &loops.places()[1..] {
            let (trace, row) = (loops.trace(place), picture.lines().nth(place.round - 1).unwrap());
            let [band, i, width] = ["band", "i", "width"].map(|name| number(&trace, name) as usize);
            assert_eq!(lit(&trace, Notation::Rust), lit(&trace, Notation::Pseudo));
            assert_eq!((row.find('#'), row.split_whitespace().next().unwrap().len()), (Some(band * 3 + i), width));
        }
    }
}
