//! Writing one export, and handing it to the browser.

use crate::browser::blob::BlobWriter;
use crate::browser::output;
use common_programs::model::Resumable;
use common_programs::model::translator::{Document, Export, Format, GlossaryExport, ListExport, Translation};

#[derive(Clone, Copy, PartialEq)]
pub enum Product {
    Text,
    Html,
    Latex,
    List,
    Glossary,
    Print,
    Worksheet,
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
            Self::Print | Self::Worksheet => None,
        }
    }
}

/// A file is handed to the browser as it grows.
pub struct Writer {
    product: Product,
    document: Box<dyn Document>,
    file: BlobWriter,
    to_print: String,
}

impl Writer {
    pub fn new(product: Product, translation: &Translation, width: usize) -> Self {
        let written = |format: Format| Box::new(Export::new(translation.clone(), format));
        let document: Box<dyn Document> = match product {
            Product::List => Box::new(ListExport::new(translation.glossary.clone(), &translation.choices)),
            Product::Glossary => Box::new(GlossaryExport::new(translation.glossary.clone())),
            Product::Text => written(Format::Text { width }),
            Product::Html | Product::Print => written(Format::Html),
            Product::Latex => written(Format::Latex),
            Product::Worksheet => written(Format::Worksheet),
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
