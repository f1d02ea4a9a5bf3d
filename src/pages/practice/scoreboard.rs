//! Progress by topic.

use super::progress::{PASS_MARK, Progress};
use crate::widgets::Note;
use base::names::NamedVariant;
use teaching::practice::{Level, Topic};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub progress: Progress,
    /// The one on screen.
    pub topic: Topic,
    pub children: Html,
}

#[component]
pub fn Scoreboard(Props { progress, topic: current, children }: &Props) -> Html {
    html! {
        <section class="card scoreboard" tabindex="0" aria-label="Progress" data-testid="progress">
            <h2>{ "Your progress" }</h2>
            if progress.is_unsaved() {
                <Note text="This browser does not keep it, so it ends when you leave the page." />
            }
            <ul>
                for topic in Topic::all() { { row(progress, topic, topic == *current) } }
            </ul>
            <Note text="Three beads each for easy, medium and hard, and then right/tried." />
            { children.clone() }
        </section>
    }
}

/// A bead for each right answer that a level needs, and then the topic's total.
fn row(progress: &Progress, topic: Topic, is_current: bool) -> Html {
    let scores = || Level::all().map(|level| progress.score(topic, level));
    let right: u64 = scores().map(|score| u64::from(score.right)).sum();
    let tried: u64 = scores().map(|score| u64::from(score.tried)).sum();
    html! {
        <li class={is_current.then_some("current")}>
            <span>{ topic.title() }</span>
            for (level, score) in Level::all().zip(scores()) {
                <span class="beads" role="img" aria-label={format!("{}: {} right", level.title(), score.right)}>
                    for bead in 0..PASS_MARK { <i class={(bead < score.right).then_some("won")} /> }
                </span>
            }
            <span>{ format!("{right}/{tried}") }</span>
        </li>
    }
}
