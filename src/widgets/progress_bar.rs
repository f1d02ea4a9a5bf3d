//! A bar with the time left, and Cancel.

use super::anchor::anchor;
use super::input::button::Button;
use crate::hooks::progress::Progress;
use base::text::counted;
use yew::prelude::*;

/// An estimate from less running time than this would jump about.
const SETTLING_SECONDS: f64 = 0.3;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: &'static str,
    /// Without it, nothing is shown.
    pub progress: Option<Progress>,
}

#[component]
pub fn ProgressBar(Props { label, progress }: &Props) -> Html {
    let Some(progress) = progress else { return anchor() };
    let text = match progress.share {
        _ if !progress.is_running => "Cancelled".into(),
        Some(share) if share > 0.0 && progress.seconds > SETTLING_SECONDS => {
            format!("{label}: {} left", duration(progress.seconds * (1.0 - share) / share))
        }
        _ => format!("{label}…"),
    };
    // A bar with no value sweeps to and fro, which cancelled work should not.
    let share = progress.share.or((!progress.is_running).then_some(0.0));
    html! {
        <div class="progress">
            <progress max="1" value={share.map(|share| format!("{share:.3}"))} aria-label={*label} />
            <span>{ text }</span>
            <Button label={if progress.is_running { "Cancel" } else { "Continue" }} on_press={&progress.on_switch} />
        </div>
    }
}

fn duration(seconds: f64) -> String {
    const UNITS: [(f64, &str); 4] = [(31_557_600.0, "year"), (86_400.0, "day"), (3600.0, "hour"), (60.0, "minute")];
    match UNITS.into_iter().find(|(length, _)| seconds >= 2.0 * length).unwrap_or((1.0, "second")) {
        (length, _) if seconds / length > 1e12 => "more than a trillion years".into(),
        (length, unit) => format!("about {}", counted((seconds / length).round().max(1.0) as u64, unit)),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn durations_take_a_fitting_unit() {
        let expected = ["about 1 second", "about 90 seconds", "about 3 days", "more than a trillion years"];
        assert_eq!([0.2, 90.0, 259_200.0, f64::INFINITY].map(super::duration), expected);
    }
}
