//! Make your own.

use super::state::State;
use crate::old_widgets::*;
use common_programs::model::art::{FUNCTION_NAMES, FormulaError};
use yew::prelude::*;

const CONTEXT_CHARACTERS: usize = 12;

pub const EXAMPLES: [(&str, &str); 5] = [
    ("Spiral", "sin(12*r - 3*a - 2*t)"),
    ("Waves", "sin(9*y + 2*sin(4*x + t))"),
    ("Plasma", "(sin(5*x + t) + sin(6*y - t) + sin(9*r)) / 2"),
    ("Chess", "sign(sin(9*x + t) * sin(9*y))"),
    ("Heart", "(9 + 2*sin(5*t)) * (0.5 - x^2 - (y + 0.2 - 0.7*sqrt(abs(x)))^2)"),
];

pub fn side(store: &Store<State>) -> Html {
    let state = store.get();
    let on_edit = store.on(|state, text: String| {
        state.type_formula(&text);
        Ok(())
    });
    let example = |(title, formula): (&str, &'static str)| {
        Button::new(title)
            .pressed(&*state.formula_text == formula)
            .on(store.on(move |state, ()| state.type_formula(formula)))
    };
    html! {
        <>
            <div class="formula">{ field("Formula", &&*state.formula_text, 40, on_edit) }</div>
            <Settled text={state.formula_text.clone()}>
                { state.mistake.as_ref().map(|mistake| pointed_out(&state.formula_text, mistake)) }
            </Settled>
            <div class="row">{ for EXAMPLES.map(example) }</div>
            {
                note("x and y run from −1 to 1, t is the time, r the radius and a the angle. \
                      −1 is dark and 1 is bright.")
            }
            { note(&format!("+ − * / % ^ < > pi e {FUNCTION_NAMES}")) }
        </>
    }
}

fn pointed_out(text: &str, mistake: &FormulaError) -> Html {
    let start = mistake.position.saturating_sub(CONTEXT_CHARACTERS);
    let part = |from: usize, count: usize| text.chars().chain([' ']).skip(from).take(count).collect::<String>();
    html! {
        <>
            <pre class="pointer" aria-hidden="true">
                { part(start, mistake.position - start) }
                <mark>{ part(mistake.position, 1) }</mark>
                { part(mistake.position + 1, CONTEXT_CHARACTERS) }
            </pre>
            { alert(&mistake.to_string()) }
        </>
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_examples_have_no_mistakes() {
        assert!(super::EXAMPLES.iter().all(|(_, text)| text.parse::<common_programs::model::art::Formula>().is_ok()));
    }
}
