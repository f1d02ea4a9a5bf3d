//! The verdict on a clock's runs.

use super::cases::case_of;
use super::machines::Machine;
use super::parts::Measure;
use super::reading::{marbles_given, runs};
use super::run::Source;
use super::slips::{Outcome, Slip};
use super::statements::Statement;
use super::theories::{Case, Theory, fitting, measure_of, telling_marbles};
use super::trace::Parting;
use crate::check::cause::Reason;
use crate::check::corrections::Role;
use crate::check::difference::Difference;
use crate::check::moment::Moment;
use crate::check::reading::Reading;
use crate::check::report::{Report, Verdict};
use crate::check::{CauseKind, Variant};
use crate::output::Line;
use base::text::{counted, grouped, joined, quoted};
use exercises::clock::{MAX_MARBLES, Mechanism, Setup, Timeline};
use std::cmp::Reverse;

const MAX_RUNS: usize = 10_000;

const IN_DAYS: Reason = Reason {
    kind: CauseKind::Variant(Variant::InDays),
    title: "The result is in days",
    explanation: "The output says so, and a day is two cycles.",
};

pub(crate) fn check(input: &str, lines: &[Line], reading: &mut Reading) -> Report {
    let given = marbles_given(input);
    let runs = runs(&given, lines, reading);
    if runs.len() > MAX_RUNS {
        return Report::unreadable("The output has more than 10,000 results. Paste only some of them.");
    }
    let read: Vec<Result<Case, String>> =
        runs.into_iter().map(|run| reading.of_one_run(|reading| case_of(run, reading))).collect();
    let cases = match read.into_iter().collect() {
        Ok(cases) => cases,
        Err(problem) => return Report::unreadable(problem),
    };
    let judge = Judge { cases, lines };
    let mut report = judge.report(reading);
    // Marbles that were typed, and got no count, must not pass along with those that did.
    if report.verdict.passes() && report.has_result {
        reading.inputs = judge.cases.iter().filter(has_count).map(|case| case.marbles.to_string()).collect();
    }
    if let Some(first) = judge.cases.first().filter(|first| !given.is_empty() && !given.contains(&first.marbles.into()))
    {
        report.note_leftover(&counted(first.marbles.into(), "marble"));
    }
    report
}

fn has_count(case: &&Case) -> bool {
    !case.claims.statements.is_empty()
}

struct Judge<'a> {
    cases: Vec<Case<'a>>,
    lines: &'a [Line<'a>],
}

impl Judge<'_> {
    fn report(&self, reading: &mut Reading) -> Report {
        let theories = fitting(&self.cases);
        let right = theories.first().filter(|theory| theory.is_right());
        let parted = self.cases.iter().find_map(|case| Some((case, self.trusted_parting(case)?)));
        if let Some((case, parting)) = parted {
            return self.wrong_state(case, parting, &[]);
        } else if let Some(theory) = right {
            return self.right(theory.machine, reading);
        }
        let is_wrong = |case: &&Case| !self.is_right_by_itself(case);
        let Some(case) = self.cases.iter().filter(is_wrong).find(|case| self.doubt(case).is_none()) else {
            return match self.cases.iter().filter(is_wrong).find_map(|case| self.doubt(case)) {
                Some((role, doubt)) => ask(role, &doubt, reading),
                None => self.wrong_count(self.first_off_course(), &theories),
            };
        };
        match case.following(Machine::Course).and_then(|following| following.parting.as_ref()) {
            Some(parting) if case.has_known_states() && !self.has_wrong_count(case) => {
                self.wrong_state(case, parting, &theories)
            }
            _ => self.wrong_count(case, &theories),
        }
    }

    fn right_theories(&self) -> impl Iterator<Item = Theory> {
        Theory::all().filter(|theory| theory.is_right())
    }

    fn is_right_by_itself(&self, case: &Case) -> bool {
        self.right_theories().any(|theory| theory.explains(case))
    }

    fn has_wrong_count(&self, case: &Case) -> bool {
        let is_wrong = |claim: &Statement| !Theory::COURSE.prints(case.marbles, claim, case);
        case.claims.are_certain && case.claims.statements.iter().any(is_wrong)
    }

    /// Each run may be right for one of the allowed machines, but one program is one machine.
    fn first_off_course(&self) -> &Case<'_> {
        self.cases.iter().find(|case| !Theory::COURSE.explains(case)).unwrap_or(&self.cases[0])
    }

    /// Where states that no machine has part from the right machine which gets furthest.
    fn trusted_parting<'case>(&self, case: &'case Case) -> Option<&'case Parting> {
        let right = case.followings.iter().filter(|(machine, _)| machine.is_right() && !case.has_known_states());
        let (_, furthest) = right.rev().max_by_key(|(_, following)| following.matched)?;
        furthest.parting.as_ref().filter(|_| furthest.is_convincing())
    }

    /// Why a run that seems wrong may only be misread, and the click that would settle it.
    fn doubt(&self, case: &Case) -> Option<(Role, String)> {
        let is_right =
            |marbles: u32, claim: &Statement| self.right_theories().any(|theory| theory.prints(marbles, claim, case));
        let has_right_states =
            |theory: Theory| case.following(theory.machine).is_some_and(|own| own.has_all() && own.passed_over == 0);
        if case.has_known_states() && !self.right_theories().any(has_right_states) {
            return None;
        }
        let claim = case.claims.statements.last()?;
        let in_other_unit = |measure| is_right(case.marbles, &Statement { measure: Some(measure), ..claim.clone() });
        let has_no_unit = matches!(claim.measure, None | Some(Measure::Repeats));
        if !case.claims.are_certain
            || (has_no_unit && (in_other_unit(Measure::Hours) || in_other_unit(Measure::Minutes)))
            || case.run.afterthoughts(&case.claims).any(|other| is_right(case.marbles, other))
        {
            let number = quoted(claim.printed);
            return Some((
                Role::Cycles,
                format!("It is not clear whether {number} on line {} is the result.", claim.place.line),
            ));
        }
        let source = case.run.marbles.map(|marbles| marbles.source);
        let fits_rival = |&rival: &i128| {
            u32::try_from(rival)
                .is_ok_and(|rival| rival != case.marbles && rival <= MAX_MARBLES && is_right(rival, claim))
        };
        let is_doubtful = source == Some(Source::Guessed)
            || (source < Some(Source::Certain) && case.run.rivals.iter().any(fits_rival));
        is_doubtful.then(|| (Role::Marbles, format!("It is not clear whether the clock had {} marbles.", case.marbles)))
    }

    fn right(&self, machine: Machine, reading: &mut Reading) -> Report {
        let mut report =
            match (self.cases.iter().find(has_count), self.cases.iter().find(|case| case.has_known_states())) {
                (Some(case), _) => {
                    let more =
                        if self.cases.iter().filter(has_count).count() > 1 { " The other results agree." } else { "" };
                    Report::new(Verdict::Right, self.truth(machine, case.marbles) + more)
                }
                (None, Some(case)) => {
                    let last = case.run.states.last().map_or(0, |state| state.line);
                    let unread = reading.unread_after(self.lines, last).find(|line| line.has_number());
                    if let Some(Line { number, .. }) = unread {
                        return ask(
                            Role::Cycles,
                            &format!("It is not clear whether line {number} has the result."),
                            reading,
                        );
                    }
                    Report::unfinished("Every state is right, but the output gives no count.")
                }
                (None, None) => {
                    return ask(Role::Cycles, "No result was found, as in “30 marbles: 210 cycles”.", reading);
                }
            };
        report.add_causes(machine.causes());
        let claims = || self.cases.iter().flat_map(|case| &case.claims.statements);
        if claims().count() > 0 && claims().all(|claim| claim.measure == Some(Measure::Days)) {
            report.add_cause(IN_DAYS);
        }
        for case in &self.cases {
            match case.following(machine) {
                Some(following) if following.has_all() && report.verdict == Verdict::Right => {
                    report.note("The printed states are right too.")
                }
                Some(following) if following.parting.is_some() || following.passed_over > 0 => report.note(UNFOLLOWED),
                None if !case.run.states.is_empty() => report.note("States are compared for up to 5,000 marbles."),
                _ => {}
            }
        }
        report
    }

    fn truth(&self, machine: Machine, marbles: u32) -> String {
        let cycles = Outcome::of(machine, marbles).map(|outcome| grouped(outcome.cycles)).unwrap_or_default();
        format!("{marbles} marbles are back in order after {cycles} cycles of 12 hours.")
    }

    fn wrong_count(&self, case: &Case, theories: &[Theory]) -> Report {
        let mut report = Report::new(Verdict::Wrong, self.truth(Machine::Course, case.marbles));
        let is_wrong = |claim: &&Statement| !Theory::COURSE.prints(case.marbles, claim, case);
        let wrong: Vec<&Statement> = case.claims.statements.iter().filter(is_wrong).collect();
        let claim = wrong.first().copied();
        if let Some((claim, outcome)) = claim.zip(Outcome::of(Machine::Course, case.marbles)) {
            let found = self.lines[claim.place.line - 1].text;
            let mut expected = found.to_owned();
            let mut on_line: Vec<_> = wrong.iter().filter(|other| other.place.line == claim.place.line).collect();
            // From the right, so that the places of the others still hold.
            on_line.sort_by_key(|figure| Reverse(figure.place.start));
            on_line.dedup_by_key(|figure| figure.place.start);
            for figure in on_line {
                let start = figure.place.start.unwrap_or(0);
                let right = &Slip::None.printings(&outcome, measure_of(figure), false)[0];
                expected.replace_range(start..start + figure.printed.len(), right);
            }
            report.difference = Some(Difference::between(claim.place.line, &expected, found));
            let same_marbles = self.cases.iter().filter(|other| other.marbles == case.marbles);
            let disagrees = |other: &&Statement| other.measure == claim.measure && other.printed != claim.printed;
            if let Some(other) = same_marbles.flat_map(|other| &other.claims.statements).find(disagrees) {
                report.summary += &format!(
                    " The results on lines {} and {} disagree.",
                    claim.place.line.min(other.place.line),
                    claim.place.line.max(other.place.line)
                );
            }
        }
        let minute = match theories.first() {
            Some(theory) if !theory.machine.is_right() => theory.machine.parting_minute(),
            None if !case.has_known_states() => 5,
            _ => 720,
        };
        self.explained(report, case.marbles, minute, theories)
    }

    fn wrong_state(&self, case: &Case, parting: &Parting, theories: &[Theory]) -> Report {
        let minute = theories.first().map_or(parting.minute, |theory| theory.machine.parting_minute());
        let summary =
            format!("The state on line {} is not that of the clock after minute {}.", parting.line, parting.minute);
        let mut report = Report::new(Verdict::Wrong, summary);
        report.difference =
            Some(Difference::between(parting.line, &joined(&parting.expected, " "), &joined(&parting.found, " ")));
        self.explained(report, case.marbles, minute, theories)
    }

    fn explained(&self, mut report: Report, marbles: u32, minute: u64, theories: &[Theory]) -> Report {
        report.add_causes(theories.iter().flat_map(|theory| theory.mistakes()));
        if let [only] = theories {
            report.add_causes(only.machine.causes());
        }
        if let Some(marbles) = telling_marbles(theories) {
            report.note_rival_causes(&format!("Run the program with {marbles} marbles"));
        }
        report.moment = Some(Moment::Minute { marbles, minute });
        report.offer_trace(|| {
            let timeline = Timeline::new(Setup::nearest(marbles, Mechanism::default()));
            let minutes = if minute == 5 { vec![5, 15, 60, 720] } else { vec![minute - 1, minute] };
            let state = |minute: u64| format!("After minute {minute}\n{}", timeline.snapshot(timeline.step_at(minute)));
            minutes.into_iter().map(state).collect::<Vec<_>>().join("\n\n")
        });
        report
    }
}

const UNFOLLOWED: &str = "Some lists of marbles could not be matched with a minute of the clock, and were not judged.";

fn ask(role: Role, doubt: &str, reading: &mut Reading) -> Report {
    reading.wanted = Some(role);
    Report::unreadable(format!("{doubt} Click the number of {} in the output.", role.title()))
}
