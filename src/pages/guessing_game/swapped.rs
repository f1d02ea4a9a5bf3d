//! The class guesses.

use super::headline;
use super::state::State;
use crate::old_widgets::*;
use common_programs::model::guessing::{Range, RatedGuess, SwappedGame};
use common_programs::model::text::{counted, grouped};
use yew::prelude::*;

pub fn stage(store: &Store<State>) -> Html {
    let state = store.get();
    let (game, start) = (&state.swapped, state.game.start());
    let last = game.steps().last();
    let said = last.map_or("Guess my number!".into(), |last| format!("{} is {}", last.guess, last.answer.words()));
    let guess = store.on(|state, text: String| state.swapped.guess(&text).map(drop));
    html! {
        <div class="stage game">
            <div class="card column arena">
                { headline(said) }
                if game.is_over() {
                    { note(&summary(game, start)) }
                } else {
                    <Entry label="Your guess" hint="Your guess" action="Guess" on_enter={guess} />
                }
                { number_line(start, last.map_or(start, |last| last.range), game.range(), None) }
            </div>
            <div class="card column" data-testid="guesses">
                if game.is_over() {
                    {
                        table(
                            "Each guess beside the best",
                            &["Guess", "Could leave", "Best"],
                            game.review().iter().map(rated).collect(),
                        )
                    }
                } else {
                    {
                        table(
                            "Guesses",
                            &["Guess", "Answer"],
                            game.steps()
                                .iter()
                                .rev()
                                .map(|step| vec![step.guess.into(), step.answer.words().into()])
                                .collect(),
                        )
                    }
                }
            </div>
        </div>
    }
}

fn summary(game: &SwappedGame, start: Range) -> String {
    format!(
        "Found with {}. Halving never needs more than {}.",
        counted(game.steps().len() as u64, "guess"),
        start.most_questions() + 1
    )
}

fn rated(guess: &RatedGuess) -> Vec<Html> {
    let best = match guess.worst_left == guess.best_worst_left {
        true => "✓ yours".into(),
        false => format!("{} leaves {}", guess.best, grouped(guess.best_worst_left)),
    };
    vec![guess.step.guess.into(), grouped(guess.worst_left).into(), best.into()]
}
