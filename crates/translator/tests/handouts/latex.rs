//! LaTeX that loses no character. These forms were compiled with xelatex, and read back from the PDF.

use super::helpers::{after, exported, translation};
use translator::Format;

fn latex(text: &str, glossary: &str) -> String {
    exported(&translation(text, glossary), Format::Latex, false)
}

/// A gloss as it is written.
fn written(gloss: &str) -> String {
    let document = latex("x", &format!("x,\"{gloss}\""));
    after(&document, "\\gll {x}\\\\\n {").split_once("}\\\\\n").unwrap().0.into()
}

#[test]
fn plain_latin_needs_nothing_more() {
    let expected = r"% Compile with xelatex.
\documentclass{article}
\usepackage{fontspec}
% Name a font here that has your language's letters.
\IfFontExistsTF{Noto Serif}{\setmainfont{Noto Serif}}{}
\usepackage{gb4e}
\noautomath
\begin{document}
\raggedright
\begin{exe}
\ex
\gll {gou} {été}\\
 {I} {-{}-{}-{}}\\
\end{exe}
\end{document}
";
    assert_eq!(latex("gou été", "gou,I"), expected);
}

#[test]
fn nothing_turns_into_a_ligature() {
    assert_eq!(written("``a''"), r"\textasciigrave{}\textasciigrave{}a\textquotesingle{}\textquotesingle{}");
    assert_eq!(written("!` ?` ,, --"), r"!\textasciigrave{} ?\textasciigrave{} ,{}, -{}-{}");
}

#[test]
fn east_asian_letters_get_fonts_wherever_they_stand() {
    for (text, glossary) in [("為麼裡麵啟", ""), ("ひらがな", ""), ("한국어", ""), ("cat", "cat,猫"), ("a。", "")]
    {
        let document = latex(text, glossary);
        assert!(document.contains("\\usepackage{xeCJK}") && document.contains("\\setCJKfallbackfamilyfont"), "{text}");
    }
    let cyrillic = latex("кошка", "");
    assert!(cyrillic.contains("\\withfirstfont{Noto Serif,") && !cyrillic.contains("xeCJK"));
}

#[test]
fn other_scripts_name_their_fonts() {
    assert_eq!(written("(น้ำ) हिन्दी"), r"(\script{Thai}{น้ำ}) \script{Devanagari}{हिन्दी}");
    assert_eq!(written("שלום עולם !"), r"\righttoleft{\script{Hebrew}{שלום עולם}} !");
    assert_eq!(written("∅❤\u{FE0F}a\u{AD}b"), r"\script{Symbols}{∅}\script{Symbols}{❤}ab");
    assert!(latex("น้ำ", "").contains("\\NewDocumentCommand\\script"));
}

#[test]
fn a_cell_that_is_wider_than_the_page_wraps() {
    let (long, part) = ("a".repeat(48), "a".repeat(24));
    assert_eq!(
        written(&long),
        format!("\\parbox[t]{{.8\\linewidth}}{{\\raggedright {part}\\allowbreak{{}}{part}\\strut}}")
    );
}

#[test]
fn columns_and_rows_of_other_scripts_stand_apart() {
    for text in ["猫", "น้ำ"] {
        let document = latex(text, "");
        let body = after(&document, "\\begin{document}");
        assert!(body.contains("\\setlength{\\glossglue}") && body.contains("\\setlength{\\lineskip}"), "{text}");
        assert!(body.contains("\\renewcommand{\\glt}"), "a free translation would be as far off as a row: {text}");
    }
}
