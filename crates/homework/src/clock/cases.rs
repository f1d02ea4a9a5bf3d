//! Turns a run into a case to judge, and records what was taken from it.

use super::parts::Measure;
use super::run::{FEWEST_MARBLES, Marbles, Run, Source};
use super::theories::{Case, measure_of};
use super::trace::marbles_in;
use crate::check::corrections::Role;
use crate::check::reading::{LineKind, Place, Reading};
use base::text::counted;
use exercises::clock::{Mechanism, Setup};

/// Fails where the run's marbles are unknown or impossible.
pub(super) fn case_of<'a>(mut run: Run<'a>, reading: &mut Reading) -> Result<Case<'a>, String> {
    let shown = marbles_in(&run.states).filter(|&shown| Setup::new(shown, Mechanism::default()).is_ok());
    if let Some(count) = shown.filter(|_| run.marbles.is_none_or(|marbles| marbles.source <= Source::Given)) {
        let is_whole = run
            .states
            .iter()
            .take(100)
            .flat_map(|state| &state.groups)
            .any(|group| group.len() + 20 >= count as usize && group.len() > 11);
        if is_whole && run.marbles.is_none_or(|marbles| marbles.count != count.into()) {
            let place = Some(Place::line(run.states[0].line));
            run.marbles = Some(Marbles { count: count.into(), place, source: Source::Mentioned });
        }
    }
    if let Some(Marbles { count, place, .. }) = run.marbles {
        reading.take_given(place, format!("{count} marbles"));
    }
    take_claims(&run, reading);
    let Some(Marbles { count, place, .. }) = run.marbles else {
        reading.wanted = Some(Role::Marbles);
        return Err("The number of marbles was not found. Click it in the output, or enter it as the input.".into());
    };
    let setup = Setup::parse(&count.to_string(), Mechanism::default()).map_err(|error| {
        reading.wanted = Some(Role::Marbles);
        let has_other = run.rivals.iter().any(|&rival| rival != count && rival >= FEWEST_MARBLES);
        let advice = if has_other { " Click the number of marbles in the output." } else { "" };
        place.map_or(error.to_string(), |place| format!("Line {}: {error}{advice}", place.line))
    })?;
    reading.inputs.push(count.to_string());
    Ok(Case::new(run, setup.marbles()))
}

fn take_claims(run: &Run, reading: &mut Reading) {
    if let (Some(first), Some(last)) = (run.states.first(), run.states.last()) {
        reading.take_lines(first.line, last.line, format!("{} of marbles", counted(run.states.len() as u64, "line")));
    }
    for claim in &run.claims().statements {
        let unit = match measure_of(claim) {
            Measure::Days => "day",
            Measure::Hours => "hour",
            Measure::Minutes => "minute",
            _ => "cycle",
        };
        let digits: String = claim.printed.chars().take(60).collect();
        reading.take(claim.place, LineKind::Result, format!("{digits} {unit}{}", if digits == "1" { "" } else { "s" }));
    }
}
