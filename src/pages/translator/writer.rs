//! Writing one export, and handing it to the browser.

use super::examples::are_read_as_examples;
use crate::browser::blob::BlobWriter;
use crate::browser::output;
use base::Resumable;
use translator::examples::Examples;
use translator::library::whole::WholeDocument;
use translator::{Export, Exporter, Format, GlossaryExport, ListExport, Translation};

#[derive(Clone, Copy, PartialEq)]
pub enum Product {
    Text,
    Html,
    Latex,
    List,
    Glossary,
    Readings,
    Print,
}

impl Product {
    /// `None` for what is printed.
    pub fn file_name(self) -> Option<&'static str> {
        match self {
            Self::Text => Some("translation.txt"),
            Self::Html => Some("translation.html"),
            Self::Latex => Some("translation.tex"),
            Self::List => Some("word-list.txt"),
            Self::Glossary => Some("glossary.txt"),
            Self::Readings => Some("readings.csv"),
            Self::Print => None,
        }
    }
}

/// What the document's settings say about its exports.
#[derive(Clone, Copy, PartialEq)]
pub struct Settings {
    pub width: usize,
    pub text_file_has_readings: bool,
    pub others_have_readings: bool,
    pub has_examples: bool,
}

impl Settings {
    /// The text file is the exercise's format, and has readings only on request. The others have them with a dictionary.
    pub fn of(work: &WholeDocument, has_dictionary: bool) -> Self {
        let text_file_has_readings = work.document.has_reading_in_text_file();
        let others_have_readings = work.document.export_reading.unwrap_or(text_file_has_readings || has_dictionary);
        let (width, has_examples) = (work.document.width(), are_read_as_examples(work));
        Self { width, text_file_has_readings, others_have_readings, has_examples }
    }

    pub fn document(self, translation: &Translation, format: Format) -> Box<dyn Exporter> {
        let is_text_file = matches!(format, Format::Text { .. });
        let has_readings = if is_text_file { self.text_file_has_readings } else { self.others_have_readings };
        if self.has_examples {
            Box::new(Written(Examples::read(translation, has_readings).export(format)))
        } else {
            Box::new(Export::new(translation.clone(), format).with_readings(has_readings))
        }
    }
}

/// A document that was short enough to be written at one go.
struct Written(String);

impl Resumable for Written {
    fn advance(&mut self) -> bool {
        true
    }

    fn progress(&self) -> f64 {
        1.0
    }
}

impl Exporter for Written {
    fn take_output(&mut self) -> String {
        std::mem::take(&mut self.0)
    }
}

/// A file is handed to the browser as it grows.
pub struct Writer {
    product: Product,
    document: Box<dyn Exporter>,
    file: BlobWriter,
    to_print: String,
}

impl Writer {
    pub fn new(product: Product, translation: &Translation, settings: Settings) -> Self {
        let written = |format: Format| settings.document(translation, format);
        let document: Box<dyn Exporter> = match product {
            Product::List => Box::new(ListExport::new(translation.glossary.clone(), &translation.choices)),
            Product::Glossary => Box::new(GlossaryExport::new(translation.glossary.clone())),
            Product::Readings => Box::new(GlossaryExport::new(translation.glossary.clone()).with_readings()),
            Product::Text => written(Format::Text { width: settings.width }),
            Product::Html | Product::Print => written(Format::Html),
            Product::Latex => written(Format::Latex),
        };
        Self { product, document, file: BlobWriter::default(), to_print: String::new() }
    }

    pub fn deliver(&self) {
        match self.product.file_name() {
            Some(name) => output::download(name, &self.file),
            None => output::print(&self.to_print),
        }
    }
}

impl Resumable for Writer {
    fn advance(&mut self) -> bool {
        let is_done = self.document.advance();
        let part = self.document.take_output();
        match self.product.file_name() {
            Some(_) => self.file.write(part.as_bytes()),
            None => self.to_print.push_str(&part),
        }
        is_done
    }

    fn progress(&self) -> f64 {
        self.document.progress()
    }
}
