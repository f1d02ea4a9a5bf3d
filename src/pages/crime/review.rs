//! What happened: news during the game, the outcome, and the review.

use super::board::portrait;
use super::state::State;
use common_programs::model::crime::{Accusation, Evidence, Judgement, Outcome, names};
use yew::prelude::*;

fn told(state: &State, accusation: &Accusation) -> String {
    format!("{} accused {}", state.name(accusation.seat), names(accusation.trio.suspects()))
}

pub fn news(state: &State) -> Html {
    let is_recent = |accusation: &&Accusation| {
        !accusation.is_right && accusation.after_clue == state.clue_count() && !state.is_reviewing
    };
    html! {
        <>
            if state.is_asking_who { <p class="callout">{ "Who accuses? Choose a seat above." }</p> }
            for accusation in state.game.accusations().iter().rfind(is_recent) {
                <p class="callout">{ format!("{}: wrong, and out.", told(state, accusation)) }</p>
            }
        </>
    }
}

pub fn outcome(state: &State, outcome: Outcome) -> Html {
    let verdict =
        outcome.winner.map_or("Everyone is out. They got away!".into(), |seat| format!("{} wins!", state.name(seat)));
    html! {
        <div
            class={classes!("line-up", "reveal", state.is_reviewing.then_some("small"))}
            role="status"
            data-testid="outcome"
            data-perpetrators={outcome.perpetrators.to_string()}
            data-winner={outcome.winner.map_or("none".into(), |seat| (seat + 1).to_string())}
        >
            <div class="cards">
                for suspect in outcome.perpetrators.suspects() { <div>{ portrait(suspect) }</div> }
            </div>
            if !state.is_reviewing { <p><strong>{ verdict }</strong></p> }
        </div>
    }
}

pub fn view(state: &State, evidence: &Evidence) -> Html {
    let number = evidence.clues().count();
    let solvable = match state.game.evidence().solvable_at() {
        Some(first) if first == number => "Now the case can be solved.".into(),
        Some(first) if first < number => format!("Solvable since clue {first}."),
        None if number == state.clue_count() => "It never became certain.".into(),
        _ => "Not certain yet.".into(),
    };
    let judged = |accusation: &Accusation| {
        let worth = match accusation.judgement {
            Judgement::Deduction => "a deduction".into(),
            Judgement::Gamble(left) => {
                format!("a gamble, 1 in {left}, which {}", if accusation.is_right { "paid off" } else { "failed" })
            }
            Judgement::RuledOut(fact) => format!("already ruled out by {}", fact.title()),
        };
        html! { <p class="callout">{ format!("{}: {worth}.", told(state, accusation)) }</p> }
    };
    html! {
        <div class="flow" role="status" data-testid="review">
            <p><b>{ format!("Clue {number} of {}. ", state.clue_count()) }</b>{ solvable }</p>
            { for state.game.accusations().iter().filter(|accusation| accusation.after_clue == number).map(judged) }
        </div>
    }
}
