//! A program's lines, in a window that follows the lit one.

use crate::hooks::layout::use_resize;
use teaching::code::{Mark, Row};
use web_sys::Element;
use yew::prelude::*;

/// A long line wraps after one of these or at a space, and not inside a name.
const BREAKS_AFTER: [char; 5] = ['.', '(', ':', '<', '_'];

/// Pixels from the top of the program.
#[derive(Clone, Copy)]
struct Extent {
    top: f64,
    bottom: f64,
}

impl Extent {
    fn height(self) -> f64 {
        self.bottom - self.top
    }
}

/// Where the window has to start. It stays where it is while it can, since moving code is hard to read.
fn window_top(window: Extent, lit: Extent, with_passed: Extent) -> f64 {
    let wanted = if with_passed.height() <= window.height() { with_passed } else { lit };
    if window.top <= wanted.top && wanted.bottom <= window.bottom {
        return window.top;
    }
    wanted.top - (window.height() - wanted.height()).max(0.0) / 2.0
}

fn follow(list: &Element) -> Option<()> {
    let top = f64::from(list.scroll_top());
    let origin = list.get_bounding_client_rect().top() - top;
    let extent_of = |selector: &str| {
        let bounds = list.query_selector(selector).ok()??.get_bounding_client_rect();
        Some(Extent { top: bounds.top() - origin, bottom: bounds.bottom() - origin })
    };
    let lit = extent_of("[aria-current]")?;
    let with_passed = Extent { top: extent_of(".passed").unwrap_or(lit).top.min(lit.top), ..lit };
    let window = Extent { top, bottom: top + f64::from(list.client_height()) };
    list.set_scroll_top(window_top(window, lit, with_passed).round() as i32);
    Some(())
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rows: Vec<Row>,
}

#[component]
pub fn CodeLines(Props { rows }: &Props) -> Html {
    let list = use_node_ref();
    let follow_lit = Callback::from({
        let list = list.clone();
        move |()| _ = list.cast::<Element>().as_ref().and_then(follow)
    });
    use_resize(list.clone(), follow_lit.clone());
    use_effect(move || follow_lit.emit(()));
    html! { <ol ref={list} tabindex="0" aria-label="The program">for row in rows { <CodeLine row={row.clone()} /> }</ol> }
}

#[derive(PartialEq, Properties)]
struct LineProps {
    row: Row,
}

#[component]
fn CodeLine(LineProps { row }: &LineProps) -> Html {
    let class = classes!((row.mark == Mark::Passed).then_some("passed"), row.is_comment().then_some("comment"));
    html! {
        <li
            {class}
            style={format!("--indent:{}", row.indent)}
            aria-current={(row.mark == Mark::Lit).then_some("step")}
        >
            <code>for part in row.text.split_inclusive(BREAKS_AFTER) { { part }<wbr /> }</code>
            if let Some(departure) = row.departure { <p class="departure">{ departure }</p> }
        </li>
    }
}

#[cfg(test)]
mod tests {
    use super::{Extent, window_top};

    #[test]
    fn the_window_moves_only_when_it_must_and_the_lit_line_comes_first() {
        let extent = |top, bottom| Extent { top, bottom };
        let window = extent(100.0, 200.0);
        assert_eq!(window_top(window, extent(180.0, 200.0), extent(100.0, 200.0)), 100.0);
        assert_eq!(window_top(window, extent(300.0, 320.0), extent(260.0, 320.0)), 240.0);
        assert_eq!(window_top(window, extent(300.0, 320.0), extent(0.0, 320.0)), 260.0);
        assert_eq!(window_top(window, extent(300.0, 450.0), extent(300.0, 450.0)), 300.0);
    }
}
