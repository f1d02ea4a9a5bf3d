//! The time, the answer, and the class's prediction.

use super::narration::tray_name;
use super::playhead::Moment;
use super::state::State;
use crate::old_widgets::{Button, Command, Store};
use common_programs::model::clock::{MINUTES_PER_CYCLE, Marble, Timeline, Trays, days};
use common_programs::model::text::grouped;
use yew::prelude::*;

const MOST_PREDICTED: usize = 11;

/// The trays from the bottom, as in `5 h + 1×15 + 2×5 + 0`.
fn sum_of_trays(trays: &Trays, counts: &[usize]) -> String {
    let term = |(tray, count): (usize, &usize)| match trays.worth_minutes(tray) {
        1 => count.to_string(),
        60 => format!("{count} h"),
        minutes => format!("{count}×{minutes}"),
    };
    counts.iter().enumerate().rev().map(term).collect::<Vec<_>>().join(" + ")
}

pub fn time(timeline: &Timeline, moment: &Moment) -> Html {
    let minute = timeline.minute_at(moment.step + u64::from(moment.progress == 1.0));
    let snapshot = timeline.snapshot(timeline.step_at(minute));
    let (cycle, hour, minutes) = (minute / u64::from(MINUTES_PER_CYCLE), minute / 60 % 24, minute % 60);
    let counts: Vec<usize> = snapshot.trays.iter().map(Vec::len).collect();
    html! {
        <div class="card time" data-testid="time">
            <p>
                <b>{ snapshot.time() }</b>
                { " " }
                <span>
                    {
                        format!(
                            "{}:{minutes:02} {} · {hour:02}:{minutes:02}",
                            (hour + 11) % 12 + 1,
                            if hour < 12 { "am" } else { "pm" }
                        )
                    }
                </span>
            </p>
            <p>
                { sum_of_trays(&timeline.setup().mechanism().trays, &counts) }
                { " " }
                <span>{ format!("cycle {}", grouped(cycle + 1)) }</span>
            </p>
        </div>
    }
}

pub fn answer(store: &Store<State>) -> Html {
    let state = store.get();
    let (setup, cycles) = (state.timeline().setup(), state.timeline().orbits().cycles());
    let (label, icon) = if state.hides_answer { ("Show the answer", "eye") } else { ("Hide the answer", "eye-off") };
    html! {
        <div class="card answer">
            <p>
                { "In order again after " }
                if state.hides_answer {
                    <b>{ "?" }</b>
                } else {
                    <b data-testid="cycles" data-value={cycles.to_string()}>{ grouped(cycles) }</b>
                }
                { " cycles" }
                if setup.mechanism().trays == Trays::icpc() && !state.hides_answer {
                    { format!(" ({} days)", grouped(days(cycles))) }
                }
            </p>
            { Button::new(label).icon_only(icon).class("quiet").on(store.on(|state, ()| state.hides_answer ^= true)) }
        </div>
    }
}

/// In predict mode, just before a tray tips: the class picks its marbles in the order in which they will return.
pub fn quiz(store: &Store<State>) -> Option<Html> {
    let state = store.get();
    let (timeline, step) = (state.timeline(), state.playhead.step());
    let tray = state.playhead.tray_to_predict(step)?;
    let on_tray = timeline.snapshot(step).trays.swap_remove(tray);
    let asked = &on_tray[on_tray.len().saturating_sub(MOST_PREDICTED)..];
    // A pop and an enqueue alternate.
    let returning: Vec<Marble> =
        (0..asked.len() as u64).map(|index| timeline.operation(step + 2 * index).marble()).collect();
    let guess = if state.prediction.0 == step { state.prediction.1.clone() } else { Vec::new() };
    let spaced = |marbles: &[Marble]| marbles.iter().map(Marble::to_string).collect::<Vec<_>>().join(" ");
    let button = |marble: &Marble| {
        let next = match guess.iter().position(|known| known == marble) {
            Some(index) => guess[..index].to_vec(),
            None => [&guess[..], &[*marble]].concat(),
        };
        Button::new(&marble.to_string())
            .class("round")
            .pressed(guess.contains(marble))
            .on(store.on(move |state, ()| state.prediction = (step, next.clone())))
    };
    let result = match guess.len() == asked.len() {
        true if guess == returning => format!("✓ {}: last in, first out.", spaced(&guess)),
        true => format!("✗ Not {}, but {}.", spaced(&guess), spaced(&returning)),
        false => format!("{} …", spaced(&guess)),
    };
    Some(html! {
        <div class="card narration flow">
            <p class="words">
                {
                    format!(
                        "The {} tray tips. In what order do these return?",
                        tray_name(&timeline.setup().mechanism().trays, tray)
                    )
                }
            </p>
            <div class="row">{ for asked.iter().map(button) }</div>
            <p role="status" data-testid="prediction">{ result }</p>
            { Button::new("Let it tip").on(store.on(|state, ()| state.obey(Command::PlayOrPause))) }
        </div>
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_as_a_sum() {
        assert_eq!(sum_of_trays(&Trays::course(), &[0, 2, 1, 5]), "5 h + 1×15 + 2×5 + 0");
    }
}
