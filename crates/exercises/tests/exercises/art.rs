//! The triforce, the gallery and formulas.

use exercises::art::{COLUMNS, Decoration, FUNCTION_NAMES, Fill, Formula, GALLERY, MAX_SIZE, ROWS, Triforce};
use proptest::prelude::*;
use std::collections::HashSet;
use testing::seeded;

fn decorated(size: usize, change: impl FnOnce(&mut Decoration)) -> String {
    let mut decoration = Decoration::default();
    change(&mut decoration);
    Triforce::new(size).unwrap().decorated(&decoration)
}

#[test]
fn every_size_matches_the_rule() {
    assert_eq!(
        Triforce::new(3).unwrap().to_string(),
        "##### #####\n ###   ###\n  #     #\n   #####\n    ###\n     #\n"
    );
    for size in 1..=MAX_SIZE {
        let (space, hashes) = (|count| " ".repeat(count), |i| "#".repeat(2 * (size - i) - 1));
        let upper = (0..size).map(|i| space(i) + &hashes(i) + &space(2 * i + 1) + &hashes(i) + "\n");
        let expected: String = upper.chain((0..size).map(|i| space(size + i) + &hashes(i) + "\n")).collect();
        assert!(
            Triforce::new(size).unwrap().to_string() == expected && decorated(size, |_| {}) == expected,
            "size {size}"
        );
        let by_rows: String = Triforce::new(size).unwrap().rows().map(|row| format!("{row}\n")).collect();
        assert!(by_rows == expected, "size {size}");
    }
    assert!(Triforce::new(0).is_err() && Triforce::new(501).is_err());
}

#[test]
fn decorations() {
    assert_eq!(
        decorated(2, |it| (it.upright, it.fill) = (true, "ab".parse().unwrap())),
        "   a\n  bab\n a   b\naba bab\n"
    );
    assert!(decorated(3, |it| it.outline = true).starts_with("##### #####\n # #   # #\n  #     #\n"));
    assert_eq!(decorated(1, |it| it.levels = 2), "# # # #\n #   #\n  # #\n   #\n");
    assert_eq!(decorated(300, |it| it.levels = 7).lines().count(), 600);
    assert!(["", " ", "汉", "a\tb"].iter().all(|fill| fill.parse::<Fill>().is_err()));
}

#[test]
fn every_piece_shows_something_and_moves() {
    for piece in GALLERY {
        assert!(piece.frame(&[], 0.0).matches(|next: char| !next.is_whitespace()).count() > 300, "{}", piece.name);
        assert_ne!(piece.frame(&[], 0.0), piece.frame(&[], 1.0));
    }
}

#[test]
fn the_mandelbrot_zoom_is_a_picture_all_the_way_down() {
    let piece = GALLERY.iter().find(|piece| piece.name == "mandelbrot").unwrap();
    // The dive is at its deepest after about 16 seconds.
    for (place, second) in (1..=3).flat_map(|place| (0..=16).map(move |second| (place, second))) {
        for (depth, detail) in [(1, 20), (4, 50), (7, 80), (10, 20), (10, 120)] {
            let frame = piece.frame(&[place, depth, detail], second.into());
            let inked: Vec<char> = frame.chars().filter(|cell| !cell.is_whitespace()).collect();
            let shades: HashSet<&char> = inked.iter().collect();
            let is_picture = inked.len() > COLUMNS * ROWS / 6 && shades.len() >= 5;
            assert!(is_picture, "place {place}, depth {depth}, detail {detail}, after {second} s:\n{frame}");
        }
    }
}

#[test]
fn a_cut_counts_what_its_line_shows() {
    for (size, levels, upright) in [(1, 7, false), (4, 1, false), (4, 1, true), (3, 3, true), (300, 5, false)] {
        let decoration = Decoration { levels, upright, ..Decoration::default() };
        let triforce = Triforce::new(size).unwrap();
        let picture = triforce.decorated(&decoration);
        for (index, line) in picture.lines().enumerate() {
            let cut = triforce.cut(&decoration, index).unwrap();
            assert_eq!(line.split_whitespace().map(str::len).collect::<Vec<_>>(), vec![cut.width; cut.triangles]);
            assert_eq!((line.find('#'), cut.band * size + cut.i), (Some(cut.spaces), cut.spaces));
        }
        assert_eq!(picture.lines().count(), triforce.height(&decoration));
        assert_eq!(triforce.cut(&decoration, picture.lines().count()), None);
    }
}

#[test]
fn every_knob_changes_its_piece() {
    for piece in GALLERY {
        let defaults: Vec<i64> = piece.knobs.iter().map(|knob| knob.default).collect();
        assert_eq!(piece.frame(&defaults, 3.0), piece.frame(&[], 3.0), "{}", piece.name);
        for (index, knob) in piece.knobs.iter().enumerate() {
            let mut values = defaults.clone();
            values[index] = knob.max;
            assert_ne!(piece.frame(&values, 3.0), piece.frame(&defaults, 3.0), "{} of {}", knob.name, piece.name);
        }
    }
}

#[test]
fn variables() {
    let value = |name: &str| name.parse::<Formula>().unwrap().value(3.0, 4.0, 7.0);
    assert_eq!(["x", "y", "t", "r", "a"].map(value), [3.0, 4.0, 7.0, 5.0, 4f64.atan2(3.0)]);
}

#[test]
fn precedence() {
    for (text, value) in [
        ("-x^2", -9.0),
        ("2^3^2", 512.0),
        ("2^-1", 0.5),
        (".25 + 1.1", 1.35),
        ("8-2-1", 5.0),
        ("8/2/2", 2.0),
        ("-1%3", 2.0),
        ("1+x*y>6", 1.0),
        ("MAX(x, t)", 5.0),
        ("2^-1*4", 2.0),
    ] {
        assert_eq!(text.parse::<Formula>().unwrap().value(3.0, 2.0, 5.0), value, "{text}");
    }
    assert!(
        FUNCTION_NAMES
            .split(' ')
            .all(|name| ["(x)", "(x,y)"].iter().any(|call| format!("{name}{call}").parse::<Formula>().is_ok()))
    );
}

#[test]
fn mistakes_are_pointed_out() {
    let (deep, long) = ("(".repeat(40), "x+".repeat(300));
    for (text, position, words) in [
        ("x + z", 4, "unknown"),
        ("sin(x", 3, "never closed"),
        ("2x", 1, "operator"),
        ("x)", 1, "closes nothing"),
        ("", 0, "ends"),
        ("min(x)", 0, "two values"),
        ("1.2.3", 0, "not a number"),
        ("x + .", 4, "not a number"),
        ("sin x", 0, "one value"),
        (&deep, 33, "32 deep"),
        (&long, 500, "500"),
    ] {
        let error = text.parse::<Formula>().unwrap_err();
        assert!(error.position == position && error.message.contains(words), "{text}: {error}");
    }
}

/// A formula with no more brackets than it needs, how tightly it binds, and its value.
fn any_formula() -> impl Strategy<Value = (String, u8, f64)> {
    let leaf = prop_oneof![
        (1..9u8).prop_map(|number| (number.to_string(), 3, f64::from(number))),
        Just(("x".to_owned(), 3, 0.5))
    ];
    leaf.prop_recursive(5, 40, 2, |inner| {
        (inner.clone(), inner, 0..5usize).prop_map(|(left, right, operator)| {
            let within = |(text, binds, _): &(String, u8, f64), least| {
                if *binds < least { format!("({text})") } else { text.clone() }
            };
            let (symbol, binds, value) = [
                ("+", 1, left.2 + right.2),
                ("-", 1, left.2 - right.2),
                ("*", 2, left.2 * right.2),
                ("/", 2, left.2 / right.2),
                ("", 3, 0.0),
            ][operator];
            if symbol.is_empty() {
                return (format!("sin({})", left.0), 3, left.2.sin());
            }
            (format!("{} {symbol} {}", within(&left, binds), within(&right, binds + 1)), binds, value)
        })
    })
}

fn has_frame_size(frame: &str) -> bool {
    frame.lines().count() == ROWS && frame.lines().all(|line| line.len() == COLUMNS)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn pieces_are_deterministic_and_keep_their_size(
        shares in prop::collection::vec(-2..13i64, 3),
        seconds in prop_oneof![0.0..100.0, 0.0..1e12],
    ) {
        for piece in GALLERY {
            let values: Vec<_> = piece
                .knobs
                .iter()
                .zip(&shares)
                .map(|(knob, share)| knob.min + (knob.max - knob.min) * share / 10)
                .collect();
            prop_assert!(has_frame_size(&piece.frame(&values, seconds)));
            prop_assert_eq!(piece.frame(&values, seconds), piece.frame(&values, seconds));
        }
    }

    #[test]
    fn formulas_have_their_value((text, _, value) in any_formula()) {
        prop_assert_eq!(text.parse::<Formula>().unwrap().value(0.5, 0.0, 0.0).to_string(), value.to_string());
    }

    #[test]
    fn any_text_gives_a_frame_or_a_place(text in "([-+*/^%(),. xyt0-9é]|sin\\(|mod\\(){0,12}") {
        match text.parse::<Formula>() {
            Ok(formula) => prop_assert!(has_frame_size(&formula.frame(1.0))),
            Err(error) => prop_assert!(error.position <= text.chars().count()),
        }
    }
}
