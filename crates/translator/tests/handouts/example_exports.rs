//! Examples in each format.

use super::helpers::{CHINESE, TURKISH, after, examples, translation};
use translator::Format;
use translator::examples::Examples;

const TEXT: &str = "(7) Turkish\na. ev-ler-de git-ti-m\n‘I went’\nb. *ev-de-ler\nhouse-LOC\n\n(7') ev";

#[test]
fn the_text_file_hangs_numbers_and_judgements_in_the_margin() {
    let expected = "\
(7) Turkish

    a. ev-ler-de     git-ti-m
       house-PL-LOC  go-PST-1SG
       ‘I went’

    b. *ev-de-ler
        house-LOC

(7') ev
     house

Abbreviations
1    first person
LOC  locative
PL   plural
PST  past
SG   singular
";
    assert_eq!(examples(TEXT, TURKISH).export(Format::Text { width: 80 }), expected);
    let narrow = examples("ev ev ev\n‘a b c d e f g h i’", TURKISH).export(Format::Text { width: 16 });
    assert_eq!(narrow, "(1) ev     ev\n    house  house\n\n    ev\n    house\n    ‘a b c d e f\n    g h i’\n");
}

#[test]
fn latex_has_lists_judgements_small_capitals_and_glt() {
    let expected = r"\setcounter{exx}{6}
\begin{exe}
\ex
{Turkish}
\begin{xlist}
\ex[]{
\gll {ev-{}ler-{}de} {git-{}ti-{}m}\\
 {house-{}\textsc{pl}-{}\textsc{loc}} {go-{}\textsc{pst}-{}\textsc{1sg}}\\
\glt ‘I went’
}
\ex[*]{
% “ev-de-ler” has 3 morphemes, but its gloss “house-LOC” has 2.
\gll {ev-{}de-{}ler}\\
 {house-{}\textsc{loc}}\\
}
\end{xlist}
\end{exe}
\begin{exe}
\exi{(7\textquotesingle{})}
\gll {ev}\\
 {house}\\
\end{exe}
\section*{Abbreviations}
\textsc{1}~first person,
\textsc{loc}~locative,
\textsc{pl}~plural,
\textsc{pst}~past,
\textsc{sg}~singular.
\end{document}
";
    assert_eq!(after(&examples(TEXT, TURKISH).export(Format::Latex), "\\begin{document}\n\\raggedright\n"), expected);
    assert!(examples("ev\n`a house'", TURKISH).export(Format::Latex).contains("\\glt ‘a house’\n"));
}

#[test]
fn pages_and_tables_have_small_capitals_and_keep_markup_as_text() {
    let examples = examples("(1) <i>:\nev-ler\n‘<b>houses’", TURKISH);
    let (page, table) = (examples.export(Format::Html), examples.export(Format::Table));
    assert!(page.contains("house-<abbr>PL</abbr>") && page.contains("<li><abbr>PL</abbr> plural</li>"));
    assert!(table.contains("house-<span style=\"font-variant:small-caps\">pl</span>"));
    for html in [page, table] {
        assert!(html.contains(">&lt;i&gt;:<") && html.contains(">‘&lt;b&gt;houses’<"));
    }

    assert_eq!(examples.export(Format::TabbedTable), "(1)\t<i>:\n\tev-ler\n\thouse-PL\n\t‘<b>houses’\n\nPL\tplural\n");
}

#[test]
fn the_reading_line_is_there_on_request() {
    let exported =
        |has_readings, format| Examples::read(&translation("我 喜欢-猫", CHINESE), has_readings).export(format);
    assert_eq!(exported(true, Format::Text { width: 0 }), "(1) 我  喜欢-猫\n    wǒ  xǐhuan-māo\n    I   like-cat\n");
    assert!(exported(true, Format::Latex).contains("\\glll {我}") && !exported(false, Format::Latex).contains("wǒ"));
}
