//! A handout as a web page. The preview shows this very page, so that it is what prints.

use super::column::Column;
use super::hiding::shown_gloss;
use crate::examples::{Examples, Word};
use crate::export::examples::{EXAMPLE_STYLE, abbreviation_list, example_block};
use crate::export::html::{PAGE_END, READING_STYLE, language_attribute, page_start};
use crate::glossing::translation::Break;
use crate::handout::{CEDICT_CREDIT, Handout, Item, Settings, Sheet, Standing, Term};

use base::html::escaped;

const HANDOUT_STYLE: &str = include_str!("handout.css");
const PAGE_NUMBER: &str = "@bottom-center {\n    content: counter(page);\n    font: 10pt sans-serif;\n  }";

impl Handout {
    /// The page to print.
    pub fn html(&self, settings: &Settings, sheet: Sheet) -> String {
        let lines = self.items.chunk_by(|_, next| next.after == Break::None);
        let mut body: String = lines.map(|line| paragraph(line, settings, sheet)).collect();
        // Beneath a list that fills its page, the credit would take a sheet to itself.
        if self.draws_on_cedict {
            body.push_str(&credit());
        }
        if settings.has_list && sheet.may_list_words() {
            body.push_str(&word_list(self.new_words().filter(|term| !term.meanings.is_empty())));
        }
        page(&body, settings, sheet)
    }
}

impl Examples {
    /// The examples as a handout, or as a problem set.
    pub fn handout(&self, settings: &Settings, sheet: Sheet) -> String {
        let column = |word: &Word, gloss: &str| {
            let (original, reading) = (&escaped(&word.original), &escaped(&word.reading));
            let transcribed = if reading.is_empty() { original } else { reading };
            Column { original, transcribed, reading, gloss, is_known: false, is_repeated: false, word: None }
                .html(settings, sheet)
        };
        let mut list = self.list.clone();
        for word in list.iter_mut().flat_map(|example| &mut example.words) {
            word.gloss = shown_gloss(&word.gloss, &word.reading, settings, sheet);
        }
        let mut body: String = list.iter().map(|example| example_block(example, column)).collect();
        if settings.has_list {
            body.push_str(&abbreviation_list(&self.abbreviations));
        }
        if self.draws_on_cedict {
            body.push_str(&credit());
        }
        page(&body, settings, sheet)
    }
}

fn credit() -> String {
    format!("<footer>{CEDICT_CREDIT}</footer>\n")
}

impl Settings {
    /// The rule for the paper, which only a whole document can have.
    pub fn page_rule(&self) -> String {
        let (width, height, number) =
            (self.paper.width(), self.paper.height(), if self.numbers_pages { PAGE_NUMBER } else { "" });
        format!("@page {{\n  size: {width}mm {height}mm;\n  margin: 18mm;\n  {number}\n}}\n")
    }
}

fn page(body: &str, settings: &Settings, sheet: Sheet) -> String {
    let (width, height, size) = (settings.paper.width(), settings.paper.height(), settings.size);
    let sizes = settings.page_rule()
        + &format!(
            ":root, :host {{\n  --paper-width: {width}mm;\n  --paper-height: {height}mm;\n  --type: {size}pt;\n}}\n"
        );
    let title = settings.title.trim();
    let (kind, above) = match sheet {
        Sheet::Handout => ("Handout", ""),
        Sheet::Worksheet => ("Worksheet", "<p class=\"above\">Name <span></span> Date <span></span></p>\n"),
        Sheet::Key => ("Answer key", "<p class=\"above\"><b>Answer key</b></p>\n"),
    };
    let name = if title.is_empty() { kind.into() } else { format!("{title}: {kind}") };
    let heading = if title.is_empty() { String::new() } else { format!("<h1 dir=\"auto\">{}</h1>\n", escaped(title)) };
    let start = page_start(&name, &[READING_STYLE, EXAMPLE_STYLE, HANDOUT_STYLE, &sizes].concat());
    let class = if settings.has_readings_above { " class=\"readings-above\"" } else { "" };
    format!("{start}<main{}{class}>\n{above}{heading}{body}</main>\n{PAGE_END}", language_attribute(body))
}

fn paragraph(line: &[Item], settings: &Settings, sheet: Sheet) -> String {
    let column = |item: &Item| {
        let column = Column {
            original: &escaped(&item.original),
            transcribed: &escaped(&item.transcribed),
            reading: &escaped(&item.reading),
            gloss: &escaped(&shown_gloss(&item.gloss, &item.reading, settings, sheet)),
            is_known: item.standing == Standing::Known,
            is_repeated: item.is_repeated,
            word: (item.standing != Standing::NoWord).then_some(&item.word),
        };
        column.html(settings, sheet)
    };
    let class = if line[0].after == Break::Paragraph { " class=\"paragraph\"" } else { "" };
    format!("<p dir=\"auto\"{class}>{}</p>\n", line.iter().map(column).collect::<Vec<_>>().join(" "))
}

fn word_list<'a>(terms: impl Iterator<Item = &'a Term>) -> String {
    let item = |term: &Term| {
        let (word, reading, meaning) =
            (escaped(&term.word), escaped(&term.reading), escaped(&term.meanings.join("; ")));
        format!("<li data-word=\"{word}\"><bdi>{word}</bdi> <bdi>{reading}</bdi> <bdi>{meaning}</bdi></li>\n")
    };
    let items: String = terms.map(item).collect();
    if items.is_empty() { items } else { format!("<h2>New words</h2>\n<ul class=\"new-words\">\n{items}</ul>\n") }
}
