use super::{Break, COLUMN_GAP, Cell, Pair, Style, TABLE_WIDTH};

pub(super) struct Aligned {
    pub(super) width: usize,
}

impl Style for Aligned {
    fn width(&self) -> usize {
        self.width
    }

    fn add_cell(&self, pair: &mut Pair, cell: &Cell) {
        for (line, text, padding) in
            [(&mut pair.upper, cell.original, cell.padding[0]), (&mut pair.lower, cell.gloss, cell.padding[1])]
        {
            line.push_str(text);
            (0..padding + COLUMN_GAP).for_each(|_| line.push(' '));
        }
    }

    fn write_pair(&self, output: &mut String, pair: &Pair, after: Option<Break>) {
        write_lines(output, pair, after, ' ');
    }
}

pub(super) struct Tabbed;

impl Style for Tabbed {
    fn width(&self) -> usize {
        TABLE_WIDTH
    }

    fn add_cell(&self, pair: &mut Pair, cell: &Cell) {
        for (line, text) in [(&mut pair.upper, cell.original), (&mut pair.lower, cell.gloss)] {
            // After a space, a spreadsheet sees neither a formula nor a quote that swallows later cells.
            let guard = if text.starts_with(['=', '+', '-', '@', '"']) { " " } else { "" };
            line.extend([guard, text, "\t"]);
        }
    }

    fn write_pair(&self, output: &mut String, pair: &Pair, after: Option<Break>) {
        write_lines(output, pair, after, '\t');
    }
}

fn write_lines(output: &mut String, pair: &Pair, after: Option<Break>, filler: char) {
    let gap = after.map_or("", |after| if after == Break::Paragraph { "\n\n" } else { "\n" });
    output.extend([gap, pair.upper.trim_end_matches(filler), "\n", pair.lower.trim_end_matches(filler), "\n"]);
}
