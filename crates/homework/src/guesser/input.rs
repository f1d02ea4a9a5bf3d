//! Finds the experiments that an output belongs to. It shows their seeds and ranges, but not their simulations.

use super::printed::Printed;
use super::reading::Read;
use crate::check::reading::{Place, Reading};
use base::text::counted;
use exercises::guessing::{Experiment, Input, LAB_INPUT};
use rustc_hash::FxHashSet;
use std::sync::LazyLock;

static LAB: LazyLock<Vec<Experiment>> = LazyLock::new(|| of_text(LAB_INPUT));

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    Input,
    /// They are typed in the output.
    Output,
    /// The output has the seeds and ranges of the lab's file, so that is taken to be its input.
    Lab,
}

pub(super) struct Experiments {
    pub(super) list: Vec<Experiment>,
    pub(super) origin: Origin,
}

pub(super) fn experiments(input: &str, read: &Read, reading: &mut Reading) -> Result<Experiments, String> {
    let given = Input::read(input).map_err(|error| error.to_string())?;
    let tails = read.typed.iter().filter_map(|line| line.text.rsplit([':', '>', '?']).next());
    let typed = if read.typed.is_empty() { Vec::new() } else { of_text(&tails.collect::<Vec<_>>().join("\n")) };
    let are_named = |list: &[Experiment]| {
        let mut pairs = read.results.iter().zip(list.iter().cycle());
        !read.results.is_empty()
            && read.results.len().is_multiple_of(list.len())
            && pairs.all(|(printed, &one)| printed.names(one))
    };
    let (list, origin) = if are_named(&typed) && typed != given.experiments {
        (typed, Origin::Output)
    } else if are_named(&LAB) && !given.experiments.starts_with(&LAB) && !are_named(&given.experiments) {
        (LAB.clone(), Origin::Lab)
    } else if let Some(problem) = given.problems.first() {
        return Err(format!("The experiments cannot be read. {problem}"));
    } else if given.experiments.is_empty() {
        return Err("Enter the experiments as the input: the output does not show the simulations.".into());
    } else if let Some(stranger) = stranger(&read.results, &given.experiments) {
        return Err(format!(
            "Line {} is the result of an experiment that is not in the input. Enter the experiments that the program \
             was given.",
            stranger.place.line
        ));
    } else {
        (given.experiments, Origin::Input)
    };
    let count = counted(list.len() as u64, "experiment");
    match origin {
        Origin::Input => reading.take_given(None, count),
        Origin::Output => reading.take_given(read.typed.first().map(|line| Place::line(line.number)), count),
        Origin::Lab => reading.take_given(Some(Place::line(read.results[0].place.line)), format!("the lab’s {count}")),
    }
    let typed_form =
        |one: &Experiment| format!("{} {} {} {}", one.seed(), one.range().lo(), one.range().hi(), one.simulations());
    reading.inputs.extend(list.iter().map(typed_form));
    Ok(Experiments { list, origin })
}

pub(super) fn of_text(text: &str) -> Vec<Experiment> {
    Input::read(text).map(|input| input.experiments).unwrap_or_default()
}

/// A result that shows the input to be left over from another run: its seed is unknown, and its numbers make sense.
fn stranger<'list, 'a>(results: &'list [Printed<'a>], given: &[Experiment]) -> Option<&'list Printed<'a>> {
    let seeds: FxHashSet<u32> = given.iter().map(|experiment| experiment.seed() as u32).collect();
    let is_stranger = |printed: &&Printed| match printed.fields[..] {
        [seed, min, max] => {
            min < max
                && !seeds.contains(&(seed as u32))
                && !given.iter().take(1000).any(|&one| printed.has_seed_of(one))
        }
        _ => false,
    };
    // A program that only garbles its seeds still has the ranges of the input.
    let has_ranges = results.len() == given.len()
        && results.len() > 1
        && results
            .iter()
            .zip(given)
            .all(|(printed, one)| printed.fields.ends_with(&[one.range().lo().into(), one.range().hi().into()]))
        && results.windows(2).all(|pair| pair[0].fields.first() == pair[1].fields.first());
    results.iter().find(is_stranger).filter(|_| !has_ranges)
}
