//! The time, as the trays tell it and as a watch would.

use super::digits::digits;
use base::shared::Shared;
use exercises::clock::{MINUTES_PER_CYCLE, Timeline, Trays};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub timeline: Shared<Timeline>,
    pub minute: u64,
}

#[component]
pub fn Time(Props { timeline, minute }: &Props) -> Html {
    let snapshot = timeline.snapshot(timeline.step_at(*minute));
    let counts: Vec<usize> = snapshot.trays.iter().map(Vec::len).collect();
    html! {
        <div class="card time" data-testid="time">
            <b>{ snapshot.time() }{ " " }</b>
            <span class="of-day">{ time_of_day(*minute) }{ " " }</span>
            <span class="sum">{ sum_of_trays(&timeline.setup().mechanism().trays, &counts) }{ " " }</span>
            <span class="cycle">{ "cycle " }{ digits(minute / u64::from(MINUTES_PER_CYCLE) + 1) }</span>
        </div>
    }
}

/// By the 12-hour clock and by the 24-hour clock.
fn time_of_day(minute: u64) -> String {
    let (hour, minutes) = (minute / 60 % 24, minute % 60);
    let half = if hour < 12 { "am" } else { "pm" };
    format!("{}:{minutes:02} {half} · {hour:02}:{minutes:02}", (hour + 11) % 12 + 1)
}

/// The trays from the bottom, as in `5 h + 1×15 + 2×5 + 0`.
fn sum_of_trays(trays: &Trays, counts: &[usize]) -> String {
    let term = |(tray, count): (usize, &usize)| match trays.worth_minutes(tray) {
        1 => count.to_string(),
        60 => format!("{count} h"),
        minutes => format!("{count}×{minutes}"),
    };
    counts.iter().enumerate().rev().map(term).collect::<Vec<_>>().join(" + ")
}

#[cfg(test)]
mod tests {
    use super::{Trays, sum_of_trays, time_of_day};

    #[test]
    fn the_time_as_a_sum() {
        assert_eq!(sum_of_trays(&Trays::course(), &[0, 2, 1, 5]), "5 h + 1×15 + 2×5 + 0");
    }

    #[test]
    fn midnight_and_noon_are_twelve() {
        assert_eq!([5, 725].map(time_of_day), ["12:05 am · 00:05", "12:05 pm · 12:05"]);
    }
}
