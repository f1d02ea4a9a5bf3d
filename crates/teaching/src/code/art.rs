//! The triforce's loops, one print at a time.

use super::line::Line;
use super::listing::Textbook;
use super::place::Place;
use super::trace::Trace;
use base::text::counted;
use exercises::art::{Cut, Decoration, TEXTBOOK_SOURCE, Triforce};

const UPPER_LOOP: Line = Line::new(0, "for i from 0 to size − 1:", "share their rows.\nfor i in 0..size {");
const UPPER_WIDTH: Line = Line::new(1, "hashes ← 2(size − i) − 1", "share their rows.\nfor i in\nlet hashes =");
const UPPER_SPACES: Line = Line::new(1, "print i spaces", "' ', i);");
const LEFT_HASHES: Line = Line::new(1, "print hashes × “#”", "' ', i);\n'#', hashes);");
const GAP: Line = Line::new(1, "print 2i + 1 spaces", "' ', 2 * i + 1);");
const RIGHT_HASHES: Line = Line::new(1, "print hashes × “#”", "' ', 2 * i + 1);\n'#', hashes);");
const UPPER_END: Line = Line::new(1, "end the line", "' ', 2 * i + 1);\n'#', hashes);\npicture.push(");
const LOWER_LOOP: Line = Line::new(0, "for i from 0 to size − 1:", "moved right by `size`.\nfor i in 0..size {");
const LOWER_WIDTH: Line = Line::new(1, "hashes ← 2(size − i) − 1", "moved right by `size`.\nfor i in\nlet hashes =");
const LOWER_SPACES: Line = Line::new(1, "print size + i spaces", "' ', size + i);");
const LOWER_HASHES: Line = Line::new(1, "print hashes × “#”", "' ', size + i);\n'#', hashes);");
const LOWER_END: Line = Line::new(1, "end the line", "' ', size + i);\n'#', hashes);\npicture.push(");
const UPPER: [Line; 7] = [UPPER_LOOP, UPPER_WIDTH, UPPER_SPACES, LEFT_HASHES, GAP, RIGHT_HASHES, UPPER_END];
const LOWER: [Line; 5] = [LOWER_LOOP, LOWER_WIDTH, LOWER_SPACES, LOWER_HASHES, LOWER_END];

const WIDTH: Line = Line::only_pseudo(2, "width ← 2(size − i) − 1");
const SPACES: Line = Line::only_pseudo(2, "print band × size + i spaces");
const END: Line = Line::only_pseudo(2, "end the line");

/// The loops that draw one triforce. A place's round is the row, from 1.
pub struct Loops<'a> {
    triforce: Triforce,
    decoration: &'a Decoration,
}

impl<'a> Loops<'a> {
    /// The textbook's two loops if the triforce is plain, and else a loop over bands of triangles.
    pub fn new(triforce: Triforce, decoration: &'a Decoration) -> Self {
        Self { triforce, decoration }
    }

    fn is_plain(&self) -> bool {
        *self.decoration == Decoration::default()
    }

    fn decorated_lines(&self) -> [Line; 6] {
        let (bands, rows) = if self.decoration.upright {
            ("for each band, down to 0:", "for i from size − 1 down to 0:")
        } else {
            ("for each band, from 0:", "for i from 0 to size − 1:")
        };
        let ink = if self.decoration.outline {
            "print the edges of the band’s triangles"
        } else {
            "print the band’s triangles"
        };
        [Line::only_pseudo(0, bands), Line::only_pseudo(1, rows), WIDTH, SPACES, Line::only_pseudo(2, ink), END]
    }

    /// The head of the loop that draws this row, and then its body.
    fn loop_of(&self, cut: Cut) -> Vec<Line> {
        match cut.band {
            _ if !self.is_plain() => self.decorated_lines()[1..].to_vec(),
            0 => UPPER.to_vec(),
            _ => LOWER.to_vec(),
        }
    }

    fn cut(&self, row: usize) -> Option<Cut> {
        self.triforce.cut(self.decoration, row.checked_sub(1)?)
    }

    /// The start, and then each line of each row's loop body.
    pub fn places(&self) -> Vec<Place> {
        let mut places = vec![Place::default()];
        for row in 1..=self.triforce.height(self.decoration) {
            places.extend(Place::of_round(row, self.cut(row).map_or(0, |cut| self.loop_of(cut).len() - 1)));
        }
        places
    }

    /// How many characters of its row have been printed at this place, unless that is all of them.
    pub fn printed(&self, place: Place) -> Option<usize> {
        let cut = self.cut(place.round)?;
        match *self.loop_of(cut).get(place.line)? {
            UPPER_WIDTH | LOWER_WIDTH | WIDTH => Some(0),
            UPPER_SPACES | LOWER_SPACES | SPACES => Some(cut.spaces),
            LEFT_HASHES => Some(cut.spaces + cut.width),
            GAP => Some(cut.spaces + cut.width + gap(cut)),
            _ => None,
        }
    }

    /// The moment at one of the places.
    pub fn trace(&self, place: Place) -> Trace {
        let (size, cut) = (self.triforce.size(), self.cut(place.round));
        let (run, note) = match cut {
            None => (Vec::new(), "Play or step, and the loops draw this picture.".into()),
            Some(cut) => {
                let lines = self.loop_of(cut);
                let line = place.line.clamp(1, lines.len() - 1);
                let run = if line == 1 { lines[..=1].to_vec() } else { vec![lines[line]] };
                (run, note(lines[line], size, cut, place.round))
            }
        };
        let (i, width) = (cut.map(|cut| cut.i), cut.map(|cut| cut.width));
        if self.is_plain() {
            Trace::new(Textbook::Source(TEXTBOOK_SOURCE), &[&UPPER[..], &LOWER].concat(), &run, note)
                .with("size", &size)
                .with_optional("i", i)
                .set_by(&[UPPER_WIDTH, LOWER_WIDTH])
                .with_optional("hashes", width)
                .set_by(&[UPPER_WIDTH, LOWER_WIDTH])
        } else {
            let textbook = Textbook::Missing("The textbook draws only the plain triforce.");
            Trace::new(textbook, &self.decorated_lines(), &run, note)
                .with("size", &size)
                .with_optional("band", cut.map(|cut| cut.band))
                .with_optional("i", i)
                .set_by(&[WIDTH])
                .with_optional("width", width)
                .set_by(&[WIDTH])
        }
    }
}

fn gap(cut: Cut) -> usize {
    2 * cut.i + 1
}

fn note(line: Line, size: usize, cut: Cut, row: usize) -> String {
    let Cut { band, i, width, .. } = cut;
    let spaces = |count: usize| counted(count as u64, "space");
    let hashes = counted(width as u64, "hash");
    match line {
        UPPER_WIDTH | LOWER_WIDTH | WIDTH => format!("Row {row} has i = {i}, and 2({size} − {i}) − 1 = {width}."),
        UPPER_SPACES => format!("The row starts with i = {}.", spaces(cut.spaces)),
        LOWER_SPACES => format!("The row starts with {size} + {i} = {}.", spaces(cut.spaces)),
        SPACES => format!("The row starts with {band} × {size} + {i} = {}.", spaces(cut.spaces)),
        LEFT_HASHES => format!("The left triangle gets {hashes}."),
        GAP => format!("The gap is 2 × {i} + 1 = {}.", spaces(gap(cut))),
        RIGHT_HASHES => format!("The right triangle gets {hashes}, too."),
        LOWER_HASHES => format!("The lower triangle gets {hashes}."),
        UPPER_END | LOWER_END if i + 1 == size => format!("Row {row} is done, and with it this loop."),
        UPPER_END | LOWER_END | END => format!("Row {row} is done."),
        _ => format!("The row crosses {}, {width} wide.", counted(cut.triangles as u64, "triangle")),
    }
}
