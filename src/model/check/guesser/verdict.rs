use super::{ENDLESS_LOOP, Findings, Survey, Theory};
use crate::model::check::scan::PROMPT_NOTE;
use crate::model::check::{Difference, Moment, Report, Verdict, simplest};
use crate::model::guessing::{Generator, Midpoint, Secrets, exact_mean};
use crate::model::names::NamedVariant;
use crate::model::text::counted;

/// A mistake is not named for a plausible output if it could match by luck more often than this.
const MOST_LUCK: f64 = 0.001;
const LIBRARIES_AND_MIDPOINTS: usize = 15;
const FORMAT: &str = "The wording is not the exact line that the exercise asks for. Every space, comma and point \
    counts, and the average has three decimals.";

impl Findings {
    /// How likely a right program is to match this theory, or one tried before it.
    fn luck(&self, index: usize, survey: &Survey) -> f64 {
        // Whole numbers on every line do not come about by luck, however many theories were tried.
        let are_whole = self.printed.iter().all(|printed| printed.average.ends_with(".000"));
        survey.luck * if are_whole { 1.0 } else { (index % LIBRARIES_AND_MIDPOINTS + 1) as f64 }
    }

    pub(super) fn report(&self, survey: &Survey) -> Report {
        let fitting = |is_wanted: &dyn Fn(usize) -> bool| -> Vec<Theory> {
            self.fitting.iter().filter(|&&index| is_wanted(index)).map(|&index| self.theories[index]).collect()
        };
        let is_convincing =
            |index: usize| self.stops_short() || !survey.is_plausible || self.luck(index, survey) <= MOST_LUCK;
        let right = fitting(&|index| index < self.right_count);
        let mistaken = fitting(&|index| right.is_empty() && is_convincing(index));
        let mistaken = simplest(mistaken, |theory| theory.causes().len());

        let values_hold = !right.is_empty() || (survey.is_plausible && mistaken.is_empty());
        let mut report =
            if values_hold && survey.first_inexact.is_none() && self.printed.len() == self.experiments.len() {
                accepted(&right)
            } else {
                self.rejected(&mistaken, values_hold, survey)
            };
        if let Some(&lucky) = self.fitting.first().filter(|_| report.verdict == Verdict::Plausible) {
            let explanations: Vec<&str> =
                self.theories[lucky].causes().iter().map(|(_, explanation)| *explanation).collect();
            report.notes.push(format!(
                "So few lines cannot rule out a mistake that prints the same, so run more experiments. {}",
                explanations.join(" ")
            ));
        }
        report.notes.extend(self.has_prompts.then(|| PROMPT_NOTE.to_owned()));
        report
    }

    fn rejected(&self, mistaken: &[Theory], values_hold: bool, survey: &Survey) -> Report {
        let (printed, given) =
            (counted(self.printed.len() as u64, "result"), counted(self.experiments.len() as u64, "experiment"));
        let summary = match values_hold {
            _ if self.printed.len() != self.experiments.len() => format!("The output has {printed} for {given}."),
            _ if survey.is_misplaced => "The lines are not in the order of the experiments.".into(),
            true => "The averages hold, but the lines are not worded as they should be.".into(),
            false => "No C library and midpoint gives these averages.".into(),
        };
        let mut report = Report::new(Verdict::Wrong, summary);
        for theory in mistaken {
            report.add_causes(&theory.causes());
        }
        if survey.first_inexact.is_some() && !survey.is_misplaced && (values_hold || !mistaken.is_empty()) {
            report.add_cause("format", FORMAT);
        }
        if mistaken.iter().any(|theory| theory.causes() != mistaken[0].causes()) {
            report
                .notes
                .push("Several causes give this output. Run the lab’s seven experiments to tell them apart.".into());
        }
        if self.stops_short() && !report.has_cause("endless-loop") {
            report.notes.push(format!("If the program hangs there: {ENDLESS_LOOP}"));
        }

        let (nearest, first_other) = (self.theories[self.nearest.0], self.nearest.1);
        let first_wrong = if values_hold { self.printed.len().min(self.experiments.len()) } else { first_other };
        let index = survey.first_inexact.map_or(first_wrong, |inexact| inexact.min(first_wrong));
        let found = self.printed.get(index);
        let expected = self.experiments.get(index).map_or(String::new(), |experiment| {
            let own =
                found.filter(|_| values_hold && index >= first_other).and_then(|printed| printed.average.parse().ok());
            let average = own.or(self.average(nearest, index)).unwrap_or_else(|| exact_mean(experiment.size()));
            experiment.line(&format!("{average:.3}"))
        });
        let line_number =
            found.map_or(self.printed.last().map_or(0, |last| last.line_number) + 1, |printed| printed.line_number);
        report.difference =
            Some(Difference::between(line_number, &expected, found.map_or("", |printed| &printed.line)));

        let experiment = self.experiments[index.min(self.experiments.len() - 1)];
        let Theory { generator, midpoint, .. } = mistaken.first().copied().unwrap_or(nearest);
        let range = experiment.range();
        report.moment = Some(Moment::Experiment {
            seed: experiment.seed(),
            min: range.lo(),
            max: range.hi(),
            simulations: experiment.simulations(),
            generator,
            midpoint,
        });
        report.offer_trace(|| Secrets::trace(experiment, generator, midpoint));
        report
    }
}

fn accepted(right: &[Theory]) -> Report {
    let Some(first) = right.first() else {
        let summary = "No C library gives these averages, but each is within four standard errors of the exact mean. \
                       Another generator, such as Java’s or Python’s, would do that.";
        return Report::new(Verdict::Plausible, summary);
    };
    let mut report = Report::new(Verdict::Right, "Every line is right, to the digit.");
    for Theory { generator, midpoint, .. } in right {
        let rounded = if *midpoint == Midpoint::Zero { "towards zero" } else { midpoint.name() };
        let explanation =
            format!("This is rand() on {}, with the midpoint rounded {rounded}.", Generator::title(*generator));
        report.add_cause(&format!("{}/{}", generator.name(), midpoint.name()), explanation);
    }
    report.add_causes(&first.causes());
    report
}
