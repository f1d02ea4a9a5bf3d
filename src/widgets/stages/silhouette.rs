//! The shape of a picture whose characters are too small to see.

use std::fmt::Write;
use yew::prelude::*;

/// A cell is twice as high as it is wide.
const CELL_HEIGHT: usize = 2;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: AttrValue,
    /// The rows below these are dimmed.
    pub lit_rows: Option<usize>,
}

#[component]
pub fn Silhouette(Props { text, lit_rows }: &Props) -> Html {
    let rows = use_memo(text.clone(), |text| text.lines().enumerate().map(row_path).collect::<Vec<_>>());
    let columns = use_memo(text.clone(), |text| text.lines().map(|line| line.chars().count()).max().unwrap_or(0));
    let (lit, dim) = rows.split_at(lit_rows.unwrap_or(usize::MAX).min(rows.len()));
    html! {
        <svg class="silhouette" viewBox={format!("0 0 {columns} {}", CELL_HEIGHT * rows.len())}>
            <path class="ghost" d={dim.concat()} />
            <path d={lit.concat()} />
        </svg>
    }
}

/// A rectangle for each run of characters that are not blank.
fn row_path((row, line): (usize, &str)) -> String {
    let inked: Vec<bool> = line.chars().map(|character| !character.is_whitespace()).collect();
    let (mut path, mut column) = (String::new(), 0);
    for run in inked.chunk_by(bool::eq) {
        if run[0] {
            let _ = write!(path, "M{column} {}h{width}v{CELL_HEIGHT}h-{width}z", CELL_HEIGHT * row, width = run.len());
        }
        column += run.len();
    }
    path
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_run_of_ink_is_a_rectangle() {
        assert_eq!(super::row_path((3, " ###  é")), "M1 6h3v2h-3zM6 6h1v2h-1z");
    }
}
