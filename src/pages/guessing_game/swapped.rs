//! The class guesses.

use super::headline::Headline;
use crate::widgets::{Digits, Entry, Keyboard, Note, NumberLine, Table};
use base::InputError;
use base::text::counted;
use exercises::guessing::{Range, RatedGuess, Step, SwappedGame};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: SwappedGame,
    /// The range that the game began with.
    pub whole: Range,
    /// It tells one game from the next.
    pub seed: u32,
    pub on_guess: Callback<String, Result<(), InputError>>,
}

#[component]
pub fn Swapped(Props { game, whole, seed, on_guess }: &Props) -> Html {
    let last = game.steps().last();
    let said = last.map_or("Guess my number!".into(), |last| format!("{} is {}", last.guess, last.answer.words()));
    html! {
        <>
            <div class="card column arena">
                <Headline text={said} />
                if game.is_over() {
                    <Note text={summary(game, *whole)} />
                } else {
                    <Entry
                        label="Your guess"
                        hint="Your guess"
                        action="Guess"
                        keyboard={if whole.lo() < 0 { Keyboard::SignedNumber } else { Keyboard::Digits }}
                        subject={format!("Guess {} of game {seed}", game.steps().len() + 1)}
                        on_enter={on_guess}
                    />
                }
                <NumberLine
                    whole={*whole}
                    previous={last.map_or(*whole, |last| last.range)}
                    range={game.range()}
                />
            </div>
            <div class="card column guesses" data-testid="guesses">
                if game.is_over() {
                    <Table
                        label="Each guess beside the best"
                        headings={vec!["Guess", "Could leave", "Best"]}
                        rows={game.review().iter().map(rated_row).collect::<Vec<_>>()}
                    />
                } else {
                    <Table
                        label="Guesses"
                        headings={vec!["Guess", "Answer"]}
                        rows={game.steps().iter().rev().map(answered_row).collect::<Vec<_>>()}
                    />
                }
            </div>
        </>
    }
}

fn summary(game: &SwappedGame, whole: Range) -> String {
    let guesses = counted(game.steps().len() as u64, "guess");
    format!(
        "Found with {guesses}. Halving never needs more than {}, the right one included.",
        whole.most_questions() + 1
    )
}

fn digits(number: impl Into<i128>) -> Html {
    html! { <Digits of={number.into()} /> }
}

fn answered_row(step: &Step) -> Vec<Html> {
    vec![digits(step.guess), step.answer.words().into()]
}

fn rated_row(guess: &RatedGuess) -> Vec<Html> {
    let best = if guess.worst_left == guess.best_worst_left {
        "✓ yours".into()
    } else {
        html! { <>{ digits(guess.best) }{ " leaves " }{ digits(guess.best_worst_left as i128) }</> }
    };
    vec![digits(guess.step.guess), digits(guess.worst_left as i128), best]
}
