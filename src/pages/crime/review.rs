//! One clue of a finished game: what happened, in the order in which it did.

use base::text::counted;
use exercises::crime::{Accusation, Evidence, Judgement, names};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// From 1.
    pub clue: usize,
    /// Of the whole game.
    pub evidence: Evidence,
    pub accusations: Vec<Accusation>,
    pub names: Vec<String>,
}

#[component]
pub fn Review(Props { clue, evidence, accusations, names }: &Props) -> Html {
    html! {
        <div class="review" role="status" data-testid="review">
            <b>{ format!("Clue {clue} of {}", evidence.clues().count()) }</b>
            <ol>for event in story(*clue, evidence, accusations, names) { <li>{ event }</li> }</ol>
        </div>
    }
}

/// The clue first and then each accusation, each with the number of trios that it leaves.
pub fn story(number: usize, evidence: &Evidence, accusations: &[Accusation], players: &[String]) -> Vec<String> {
    let Some(clue) = evidence.clues().nth(number - 1) else { return Vec::new() };
    let before = evidence.through_clue(number - 1).candidates();
    let after = before.iter().filter(|&&trio| clue.trio.overlap(trio) == clue.count).count();
    let mut events = vec![match (before.len(), after) {
        (1, _) => format!("The case has been solvable since clue {}.", evidence.solvable_at().unwrap_or(number)),
        (before, 1) => format!("The clue cuts {before} trios to 1. Now the case can be solved."),
        (before, after) if before == after => format!("The clue adds nothing: {after} trios still fit."),
        (before, after) => format!("The clue cuts {before} trios to {after}."),
    }];
    for accusation in accusations.iter().filter(|accusation| accusation.after_clue == number) {
        let accused = names(accusation.trio.suspects());
        events.push(format!("Then {} accuses {accused}: {}", players[accusation.seat], worth(accusation)));
    }
    events
}

fn worth(accusation: &Accusation) -> String {
    match accusation.judgement {
        Judgement::Deduction => "a deduction, which wins.".into(),
        Judgement::Gamble(left) if accusation.is_right => format!("a gamble, 1 in {left}, which wins."),
        Judgement::Gamble(left) => {
            format!("a gamble, 1 in {left}, which fails and leaves {}.", counted(left as u64 - 1, "trio"))
        }
        Judgement::RuledOut(fact) => format!("already ruled out by {}.", fact.title()),
    }
}
