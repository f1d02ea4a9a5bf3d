//! The verdict on one run of a guesser.

use super::printed::Printed;
use super::survey::{Survey, first_implausible};
use super::theory::{ENDLESS_LOOP, Search, Sum, Theory};
use super::trials::{Findings, Trial, try_theories, try_theory};
use crate::check::CauseKind;
use crate::check::cause::{Cause, Reason, simplest};
use crate::check::difference::Difference;
use crate::check::moment::Moment;
use crate::check::options::Language;
use crate::check::report::{Report, Verdict};
use base::names::NamedVariant;
use base::text::counted;
use exercises::guessing::{Experiment, Midpoint, Secrets, exact_mean};

/// A mistake is not named for a plausible output if it could match by luck more often than this.
const MOST_LUCK: f64 = 0.001;
/// Where any generator is allowed, that match is all that makes the output wrong, and each test is one more chance.
const MOST_COSTLY_LUCK: f64 = 0.0001;
const FORMAT: Reason = Reason {
    kind: CauseKind::Format,
    title: "The line is worded otherwise",
    explanation: "The exercise asks for an exact line. Every space, comma and point counts, and the average has three \
                  decimals.",
};
const TIES_UP: Reason = Reason {
    kind: CauseKind::TiesUp,
    title: "Ties are rounded up",
    explanation: "Where the next digit is exactly 5, the old printf of Windows rounds up.",
};

struct Run<'a> {
    printed: &'a [Printed<'a>],
    experiments: &'a [Experiment],
    findings: Findings,
    survey: Survey,
}

pub(super) fn judge(printed: &[Printed], experiments: &[Experiment], language: Language) -> Report {
    let mut run = Run {
        printed,
        experiments,
        findings: try_theories(printed, experiments),
        survey: Survey::of(printed, experiments),
    };
    let convincing =
        run.findings.mistaken.iter().map(|trial| trial.theory).filter(|&theory| run.is_convincing(theory, language));
    let mistaken = simplest(convincing.collect(), |theory| theory.causes().len());
    let is_known_so_far = run.findings.nearest.lines >= printed.len().min(experiments.len());
    let may_be_unknown = language == Language::Any && run.survey.is_plausible;
    let values_hold = !run.findings.right.is_empty() || (mistaken.is_empty() && (may_be_unknown || is_known_so_far));
    if values_hold && run.survey.first_inexact.is_none() && printed.len() == experiments.len() {
        run.accepted()
    } else {
        // The line that is shown as right is the one that this student's library and midpoint would give.
        let mended = mistaken.first().map(|theory| try_theory(theory.mended(), printed, experiments));
        if let Some(mended) = mended.filter(|mended| mended.lines >= run.findings.nearest.lines) {
            run.findings.nearest = mended;
        }
        run.rejected(&mistaken, values_hold)
    }
}

impl Run<'_> {
    fn stops_short(&self) -> bool {
        self.printed.len() < self.experiments.len()
    }

    /// Whether a right program is unlikely to match this theory, or one with another library that was tried before it.
    fn is_convincing(&self, theory: Theory, language: Language) -> bool {
        let alike = Theory::each_of(&[(theory.search.method, theory.sum)]);
        let tried = alike.iter().take_while(|other| **other != theory).count() + 1;
        // Whole numbers on every line do not come about by luck, however many theories were tried.
        let are_whole = self.printed.iter().all(|printed| printed.average.ends_with(".000"));
        let luck = self.survey.luck * if are_whole { 1.0 } else { tried as f64 };
        let most_luck = if language == Language::Any && !are_whole { MOST_COSTLY_LUCK } else { MOST_LUCK };
        self.stops_short() || !self.survey.is_plausible || luck <= most_luck
    }

    fn accepted(&self) -> Report {
        let Some(first) = self.findings.right.first() else {
            if self.survey.luck_of_exact_means <= MOST_LUCK {
                return Report::unreadable(
                    "Each average is its exact mean to the digit, which random secrets hardly ever give. See in the \
                     source whether the games are played, or a formula is used.",
                );
            }
            let summary = "No C library gives these averages, but each is within five standard errors of the exact \
                           mean. Another generator, such as Java’s or Python’s, would do that.";
            let mut report = Report::new(Verdict::Plausible, summary);
            if let Some(lucky) = self.findings.mistaken.first() {
                let titles: Vec<&str> = lucky.theory.causes().iter().map(|cause| cause.title).collect();
                report.note(format!(
                    "A C program with a mistake (“{}”) prints the same. On so few lines that may be chance.",
                    titles.join(". ")
                ));
            }
            return report;
        };
        let mut report = Report::new(Verdict::Right, "Every line is right, to the digit.");
        self.findings.right.iter().for_each(|trial| report.add_cause(library(trial.theory.search)));
        report.add_causes(first.theory.causes());
        report.add_causes(first.rounds_tie_up.then_some(TIES_UP));
        report
    }

    fn rejected(&self, mistaken: &[Theory], values_hold: bool) -> Report {
        let survey = &self.survey;
        let mut report = Report::new(Verdict::Wrong, self.what_is_wrong(mistaken, values_hold));
        report.add_causes(mistaken.iter().flat_map(|theory| theory.causes()));
        let miscount = survey.miscount.filter(|_| mistaken.is_empty() && !survey.is_misplaced);
        report.add_causes(miscount.into_iter().flat_map(Sum::causes));
        let is_misworded = survey.first_inexact.is_some_and(|index| {
            !survey.is_misplaced
                && (values_hold || !report.causes.is_empty() || self.printed[index].names(self.experiments[index]))
        });
        report.add_causes(is_misworded.then_some(FORMAT));
        if mistaken.iter().any(|theory| theory.causes() != mistaken[0].causes()) {
            report.note_rival_causes("Run the lab’s seven experiments");
        }
        if self.stops_short() && !report.has_cause(ENDLESS_LOOP.kind) {
            report.note(format!("If the program hangs there: {}", ENDLESS_LOOP.explanation));
        }
        let index = self.first_wrong_line(values_hold, mistaken.is_empty());
        report.difference = Some(self.difference(index, values_hold));
        let experiment = self.experiments[index.min(self.experiments.len() - 1)];
        let Search { generator, midpoint, .. } = mistaken.first().unwrap_or(&self.findings.nearest.theory).search;
        let (min, max) = (experiment.range().lo(), experiment.range().hi());
        let (seed, simulations) = (experiment.seed(), experiment.simulations());
        report.moment = Some(Moment::Experiment { seed, min, max, simulations, generator, midpoint });
        report.offer_trace(|| Secrets::trace(experiment, generator, midpoint));
        report
    }

    fn what_is_wrong(&self, mistaken: &[Theory], values_hold: bool) -> String {
        if self.printed.len() != self.experiments.len() {
            let (printed, given) = (self.printed.len() as u64, self.experiments.len() as u64);
            return format!("The output has {} for {}.", counted(printed, "result"), counted(given, "experiment"));
        }
        let sentence = match values_hold {
            _ if self.survey.is_misplaced => "The lines are not in the order of the experiments.",
            true => "The averages hold, but the lines are not worded as they should be.",
            false if !mistaken.is_empty() => "These are not the averages of the experiments.",
            false if self.survey.is_plausible => {
                "The averages are near their means, but no C library gives them from these seeds. See that srand() \
                 gets the experiment’s seed, and not the time."
            }
            false => "No generator gives these averages: they are too far from their exact means.",
        };
        sentence.into()
    }

    fn first_wrong_line(&self, values_hold: bool, is_generator_unknown: bool) -> usize {
        let implausible =
            first_implausible(self.printed, self.experiments, Sum::Double).filter(|_| is_generator_unknown);
        let first_wrong = match values_hold {
            true => self.printed.len().min(self.experiments.len()),
            false => implausible.filter(|_| self.findings.nearest.lines == 0).unwrap_or(self.findings.nearest.lines),
        };
        self.survey.first_inexact.map_or(first_wrong, |inexact| inexact.min(first_wrong))
    }

    fn difference(&self, index: usize, values_hold: bool) -> Difference {
        let Trial { lines, next_average, .. } = self.findings.nearest;
        let found = self.printed.get(index);
        let expected = self.experiments.get(index).map_or(String::new(), |experiment| {
            let own = found.filter(|_| values_hold || index < lines).map(Printed::value);
            let average =
                own.or(next_average.filter(|_| index == lines)).unwrap_or_else(|| exact_mean(experiment.size()));
            experiment.line(&format!("{average:.3}"))
        });
        let after_last = self.printed.last().map_or(0, |last| last.place.line) + 1;
        Difference::between(
            found.map_or(after_last, |printed| printed.place.line),
            &expected,
            found.map_or("", |printed| printed.line),
        )
    }
}

fn library(Search { generator, midpoint, .. }: Search) -> Cause {
    let rounded = if midpoint == Midpoint::Zero { "towards zero" } else { midpoint.name() };
    Cause {
        kind: CauseKind::Library(generator, midpoint),
        title: format!("{}, rounding {rounded}", generator.title()),
        explanation: format!("This is rand() on {}, with the midpoint rounded {rounded}.", generator.title()),
    }
}
