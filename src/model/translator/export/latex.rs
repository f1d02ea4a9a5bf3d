//! The LaTeX document.

use super::style::{Cell, Pair, Style};
use crate::model::translator::translation::Break;
use std::fmt::Write;

/// TeX wraps a pair by itself, but `gb4e` recurses once a word, so a very long line is given to it in parts.
const WIDEST_PAIR: usize = 1500;

pub(super) struct Latex;

impl Style for Latex {
    fn width(&self) -> usize {
        WIDEST_PAIR
    }

    fn asks_about_han(&self) -> bool {
        true
    }

    fn opening(&self, has_han: bool) -> String {
        let han = if has_han { "\\usepackage{xeCJK}\n" } else { "" };
        format!(
            "% Compile with xelatex.\n\\documentclass{{article}}\n\\usepackage{{fontspec}}\n{han}\
             % Name a font here that has your language's letters.\n\
             \\IfFontExistsTF{{Noto Serif}}{{\\setmainfont{{Noto Serif}}}}{{}}\n\
             \\usepackage{{gb4e}}\n\\noautomath\n\\begin{{document}}\n\\raggedright\n"
        )
    }

    fn open_pair(&self, output: &mut String, _after: Option<Break>) {
        output.push_str("\\begin{exe}\n\\ex\n\\gll");
    }

    fn add_cell(&self, _output: &mut String, pair: &mut Pair, cell: &Cell) {
        for (line, text) in [(&mut pair.upper, cell.original), (&mut pair.lower, cell.gloss)] {
            let _ = write!(line, " {{{}}}", escaped(text));
        }
    }

    fn close_pair(&self, output: &mut String, pair: &Pair) {
        let _ = writeln!(output, "{}\\\\\n{}\\\\\n\\end{{exe}}", pair.upper, pair.lower);
    }

    fn closing(&self) -> &'static str {
        "\\end{document}\n"
    }
}

fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            '%' | '_' | '{' | '}' | '&' | '#' | '$' => escaped.extend(['\\', character]),
            '\\' => escaped.push_str("\\textbackslash{}"),
            '^' => escaped.push_str("\\textasciicircum{}"),
            '~' => escaped.push_str("\\textasciitilde{}"),
            '<' => escaped.push_str("\\textless{}"),
            '>' => escaped.push_str("\\textgreater{}"),
            '"' => escaped.push_str("\\textquotedbl{}"),
            // Without the braces, dashes would merge into one.
            '-' => escaped.push_str("-{}"),
            _ if character.is_control() => {}
            _ => escaped.push(character),
        }
    }
    escaped
}
