//! The start of a LaTeX document, with as much about fonts as its characters need.

use super::fonts::Font;
use crate::handout::CEDICT_CREDIT;

pub(crate) const DOCUMENT_END: &str = "\\end{document}\n";
const DEFAULT_FONT: &str = "% Name a font here that has your language's letters.\n\
                            \\IfFontExistsTF{Noto Serif}{\\setmainfont{Noto Serif}}{}\n";

pub(crate) fn cedict_comment() -> String {
    format!("% {CEDICT_CREDIT}\n")
}

/// What the document's characters need.
#[derive(Default)]
pub(crate) struct Preamble {
    has_letters: bool,
    has_cjk: bool,
    has_scripts: bool,
}

impl Preamble {
    pub(crate) fn survey(&mut self, text: &str) {
        for character in text.chars() {
            match Font::of(character) {
                Font::Default => {}
                Font::Letters | Font::Inherited => self.has_letters = true,
                Font::Cjk => self.has_cjk = true,
                Font::Script(_) | Font::RightToLeft(_) | Font::Symbol => self.has_scripts = true,
            }
        }
    }

    /// Up to the first line of the body. `more` stands after the fonts.
    pub(crate) fn with(&self, more: &str) -> String {
        let only_if = |is_needed: bool, lines: &'static str| if is_needed { lines } else { "" };
        let needs_fonts = self.has_letters || self.has_cjk || self.has_scripts;
        [
            "% Compile with xelatex.\n\\documentclass{article}\n\\usepackage{fontspec}\n",
            only_if(self.has_cjk, "\\usepackage{xeCJK}\n"),
            if needs_fonts { include_str!("letters.tex") } else { DEFAULT_FONT },
            only_if(self.has_cjk, include_str!("cjk.tex")),
            only_if(self.has_scripts, include_str!("scripts.tex")),
            more,
            "\\usepackage{gb4e}\n\\noautomath\n\\begin{document}\n\\raggedright\n",
            only_if(self.has_cjk || self.has_scripts, include_str!("spacing.tex")),
        ]
        .concat()
    }
}
