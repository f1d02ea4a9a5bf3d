use super::Document;
use crate::model::text::csv_field;
use crate::model::translator::Glossary;
use crate::model::{Resumable, share};
use std::rc::Rc;

const HEADS_PER_PIECE: usize = 100;

/// Writes a glossary of any layout in the comma format.
pub struct GlossaryExport {
    glossary: Rc<Glossary>,
    written: usize,
    output: String,
}

impl GlossaryExport {
    /// An export that has not yet begun.
    pub fn new(glossary: Rc<Glossary>) -> Self {
        Self { glossary, written: 0, output: String::new() }
    }

    /// The file, which is whole once the work is finished.
    pub fn output(&self) -> &str {
        &self.output
    }
}

impl Document for GlossaryExport {
    fn take_output(&mut self) -> String {
        std::mem::take(&mut self.output)
    }
}

impl Resumable for GlossaryExport {
    fn advance(&mut self) -> bool {
        for row in self.glossary.rows(self.written).take(HEADS_PER_PIECE) {
            self.written += 1;
            if let Some((head, senses)) = row {
                // Fields are trimmed when they are read, so a space guards against formulas and changes nothing.
                let fields: Vec<String> =
                    [head].into_iter().chain(senses.iter()).map(|field| csv_field(field, ' ')).collect();
                self.output.extend([&fields.join(","), "\n"]);
            }
        }
        self.written == self.glossary.head_count()
    }

    fn progress(&self) -> f64 {
        share(self.written, self.glossary.head_count())
    }
}
