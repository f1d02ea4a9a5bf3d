//! A line of pseudocode, and how its line in the textbook's Rust is found.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Line {
    pub(super) indent: usize,
    pub(super) pseudo: &'static str,
    /// A part of the Rust line. Where that is not unique, parts of the lines above it come first, one a line.
    pub(super) rust: Option<&'static str>,
    /// What the page does in place of the Rust line, where its settings depart from the textbook.
    pub(super) departure: Option<&'static str>,
}

impl Line {
    pub(super) const fn new(indent: usize, pseudo: &'static str, rust: &'static str) -> Self {
        Self { indent, pseudo, rust: Some(rust), departure: None }
    }

    pub(super) const fn only_pseudo(indent: usize, pseudo: &'static str) -> Self {
        Self { indent, pseudo, rust: None, departure: None }
    }

    /// The line as it has to read for other settings than the textbook's.
    pub(super) const fn departing(self, pseudo: &'static str, departure: &'static str) -> Self {
        Self { pseudo, departure: Some(departure), ..self }
    }

    /// The indexes of the lines of `source` that this one could mean. Tests hold that there is exactly one.
    pub(super) fn places_in(self, source: &[&str]) -> Vec<usize> {
        let Some(rust) = self.rust else { return Vec::new() };
        let parts: Vec<&str> = rust.lines().collect();
        let mut places = Vec::new();
        for (first, lines) in source.windows(parts.len()).enumerate() {
            if lines.iter().zip(&parts).all(|(line, part)| line.contains(part)) {
                places.push(first + parts.len() - 1);
            }
        }
        places
    }
}
