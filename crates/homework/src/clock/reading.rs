//! Reads a clock's output into runs.

use super::entries::{Entry, entries};
use super::parts::Measure;
use super::run::{FEWEST_MARBLES, Marbles, Run, Source, weight};
use super::statements::{Evidence, Statement};
use crate::check::corrections::Role;
use crate::check::reading::{LineKind, Reading};
use crate::output::{Line, numbers_in};
use base::text::integer;

/// The runs, each with its marbles: from the output, or else from the input.
pub(super) fn runs<'a>(given: &[i128], lines: &[Line<'a>], reading: &mut Reading) -> Vec<Run<'a>> {
    let are_marbles_clicked = lines.iter().any(|line| line.has_role(Role::Marbles));
    let mut reader = Reader {
        given,
        are_marbles_clicked,
        runs: Vec::new(),
        run: Run::default(),
        has_asked: false,
        last_stated: None,
    };
    for entry in entries(lines, reading) {
        match entry {
            Entry::Tool(argument) => reader.meet_tool(argument),
            Entry::AsksForMarbles => reader.meet_prompt(),
            Entry::Numbers(statements) => reader.read(statements, reading),
            Entry::State(state) => reader.run.states.push(state),
        }
    }
    reader.finish()
}

/// The numbers of marbles in the input. Smaller numbers are choices from a menu, or the 0 that ends the input.
pub(super) fn marbles_given(input: &str) -> Vec<i128> {
    let numbers: Vec<i128> = numbers_in(input).filter_map(|span| integer(&input[span])).collect();
    let enough: Vec<i128> = numbers.iter().copied().filter(|&count| count >= FEWEST_MARBLES).collect();
    if enough.is_empty() { numbers } else { enough }
}

struct Reader<'a, 'input> {
    given: &'input [i128],
    are_marbles_clicked: bool,
    runs: Vec<Run<'a>>,
    run: Run<'a>,
    has_asked: bool,
    /// The last number that was taken for the marbles.
    last_stated: Option<Statement<'a>>,
}

impl<'a> Reader<'a, '_> {
    fn next_given(&self) -> Option<i128> {
        self.given.get(self.runs.len()).copied()
    }

    fn finish(mut self) -> Vec<Run<'a>> {
        // After a prompt whose answer was not echoed, `marbles: 210` may be the result.
        let is_alone = self.runs.is_empty() && self.run.is_empty();
        if let Some(stated) = self.last_stated.take().filter(|stated| {
            is_alone
                && integer(stated.printed).is_some_and(|count| self.next_given().is_some_and(|given| given != count))
        }) {
            self.run.marbles = None;
            self.run.counts.push(Statement { measure: None, evidence: Evidence::Typed, ..stated });
        }
        self.end_run();
        // Where some results have words, numbers without any are input that was typed ahead.
        if self.runs.iter().any(Run::has_named_result) {
            self.runs.retain(|run| run.has_named_result() || !run.states.is_empty());
        }
        self.runs
    }

    fn meet_tool(&mut self, argument: Option<Marbles>) {
        if self.run.has_result() || (argument.is_some() && !self.run.is_empty()) {
            self.end_run();
        }
        if argument.is_some() && !self.are_marbles_clicked {
            self.run.marbles = argument;
        }
    }

    /// What stands before the first prompt is a banner, whatever numbers it has.
    fn meet_prompt(&mut self) {
        let is_certain = self.run.marbles.is_some_and(|marbles| marbles.source == Source::Certain);
        if !self.has_asked && !is_certain && !self.run.counts.iter().any(|count| count.evidence == Evidence::Corrected)
        {
            self.run =
                Run { marbles: self.run.marbles.filter(|marbles| marbles.source == Source::Given), ..Run::default() };
        } else if !self.run.is_empty() {
            self.end_run();
        }
        self.has_asked = true;
    }

    fn read(&mut self, statements: Vec<Statement<'a>>, reading: &mut Reading) {
        let is_alone = statements.len() == 1;
        let is_marbles = |number: &Statement| {
            number.measure == Some(Measure::Marbles) || (is_alone && self.is_unnamed_marbles(number))
        };
        let (marbles, counts): (Vec<_>, Vec<_>) = statements.into_iter().partition(is_marbles);
        let is_result = counts.iter().any(|count| weight(count) >= Evidence::Bare || count.evidence == Evidence::Loose);
        let is_clicked = |number: &&Statement| number.evidence == Evidence::Corrected;
        if let Some(stated) = marbles.iter().find(is_clicked).or(marbles.first().filter(|_| !self.are_marbles_clicked))
        {
            // This run may crash before it has a result, and must not take the one before it along.
            if stated.evidence == Evidence::Typed || (self.run.marbles.is_some() && self.run.has_result()) {
                reading.run_starts.push(stated.place.line);
            }
            let is_certain = is_result || stated.evidence != Evidence::Unit;
            self.set_marbles(stated, if is_certain { Source::Certain } else { Source::Mentioned });
        } else if self.run.marbles.is_none() && self.given.len() > self.runs.len() + 1 && self.is_next_result(&counts) {
            self.end_run();
        }
        for count in counts {
            if count.evidence == Evidence::Typed {
                reading.sort(count.place.line, LineKind::Input);
            } else if count.evidence == Evidence::Counter {
                reading.sort(count.place.line, LineKind::Trace);
            }
            if count.measure != Some(Measure::Other) {
                self.run.counts.push(count);
            }
        }
    }

    fn is_unnamed_marbles(&self, number: &Statement) -> bool {
        let is_enough = integer(number.printed) >= Some(FEWEST_MARBLES);
        let is_due = self.run.marbles.is_none_or(|marbles| marbles.count < FEWEST_MARBLES) || self.run.has_result();
        match (number.measure, number.evidence) {
            (None, Evidence::Typed) => is_enough && is_due,
            // With no prompts at all, marbles and results take turns.
            (None, Evidence::Bare) => {
                self.given.is_empty() && is_enough && is_due && (self.run.is_empty() || self.is_all_bare())
            }
            _ => false,
        }
    }

    fn is_all_bare(&self) -> bool {
        !self.has_asked && self.run.marbles.is_some() && self.run.counts.len() == 1
    }

    /// With several inputs that are not repeated, each result belongs to the next of them.
    fn is_next_result(&self, counts: &[Statement]) -> bool {
        let is_like =
            |old: &Statement| counts.iter().any(|new| (new.measure, new.evidence) == (old.measure, old.evidence));
        self.run.counts.iter().rev().take(8).any(|old| old.evidence >= Evidence::Bare && is_like(old))
    }

    fn set_marbles(&mut self, stated: &Statement<'a>, source: Source) {
        let Some(new) = Marbles::stated_by(stated, source) else { return };
        self.last_stated = Some(stated.clone());
        let Some(old) = self.run.marbles else {
            if source == Source::Certain && self.run.has_result() && stated.evidence != Evidence::Corrected {
                self.end_run();
            }
            if stated.evidence == Evidence::Typed {
                self.run.counts.retain(|count| count.evidence > Evidence::Loose);
            }
            self.run.marbles = Some(new).filter(|new| source == Source::Certain || new.count >= FEWEST_MARBLES);
            return;
        };
        let is_typed = stated.evidence == Evidence::Typed;
        let is_other_clock = old.count != new.count && old.source.min(source) == Source::Certain;
        if self.run.has_result()
            || (is_typed && !self.run.is_empty())
            || (is_other_clock && !self.run.states.is_empty())
        {
            self.end_run();
            self.run.marbles = Some(new);
        } else if old.count == new.count {
            self.run.marbles = Some(Marbles { source: old.source.max(source), ..old });
        } else if source > old.source || source == Source::Certain || old.count < FEWEST_MARBLES {
            self.run.rivals.push(old.count);
            self.run.marbles = Some(new);
        } else if self.run.rivals.len() < 10 {
            self.run.rivals.push(new.count);
        }
    }

    fn end_run(&mut self) {
        let given = self.next_given();
        let mut run = std::mem::take(&mut self.run);
        run.find_unnamed_marbles(given);
        let has_own_marbles = run.marbles.is_some_and(|marbles| marbles.source == Source::Certain);
        let says_little = run.states.is_empty() && !run.has_result();
        // A stray number after the last result is no run of its own.
        let is_stray = says_little && !self.runs.is_empty() && (run.is_empty() || !has_own_marbles);
        if is_stray || (run.is_empty() && run.marbles.is_none()) {
            return;
        }
        if run.marbles.is_none() {
            let earlier = self.runs.last().and_then(|earlier| earlier.marbles);
            let again = earlier.map(|marbles| Marbles { source: Source::Guessed, ..marbles });
            run.marbles = given.map(|count| Marbles { count, place: None, source: Source::Given }).or(again);
        }
        run.rivals.extend(given);
        if self.runs.last().is_some_and(Run::is_empty) {
            self.runs.pop();
        }
        self.runs.push(run);
    }
}
