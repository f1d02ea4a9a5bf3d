mod reading;
mod variants;

use super::{Difference, Moment, Report, Verdict, simplest};
use crate::model::clock::{Mechanism, Setup, Timeline, days};
use crate::model::text::grouped;
use num_bigint::BigUint;
use reading::{Claim, Measure};
use variants::{Machine, Slip};

const MAX_RESULTS: usize = 2000;

type Theory = (Machine, Slip);

struct Findings<'a> {
    claims: Vec<Claim>,
    lines: Vec<&'a str>,
    /// For each claim in turn, the cycles of each machine.
    cycles: Vec<Option<BigUint>>,
}

pub(super) fn check(input: &str, output: &str) -> Report {
    let lines: Vec<&str> = output.lines().take(MAX_RESULTS + 1).collect();
    if lines.len() > MAX_RESULTS {
        return Report::unreadable("The output has more than 2,000 lines. Paste only the results.");
    }
    let claims = reading::claims(input, &lines);
    if claims.is_empty() || claims.len() > MAX_RESULTS {
        return Report::unreadable(
            "No number of marbles with a result was found, as in “30 marbles: 210 cycles”. If the output does not show \
             the number of marbles, enter it as the input.",
        );
    }
    for claim in &claims {
        if let Err(error) = Setup::parse(&claim.marbles.to_string(), Mechanism::default()) {
            return Report::unreadable(format!("Line {}: {error}", claim.line));
        }
    }
    let mut cycles = Vec::new();
    for claim in &claims {
        for machine in Machine::ALL {
            cycles.push(machine.cycles(claim.marbles as u32));
        }
    }
    let findings = Findings { claims, lines, cycles };
    let theories = findings.theories();
    match theories.first() {
        Some(&(machine, Slip::None)) if machine.is_right() => findings.right(machine),
        _ => findings.wrong(&theories),
    }
}

/// The ways to print so many cycles in the claim's measure, the usual one first.
fn printings(claim: &Claim, cycles: &BigUint) -> Vec<String> {
    let half = cycles / 2u32;
    match claim.measure {
        Measure::Days if cycles.bit(0) => {
            let rounded = claim.may_round_down.then(|| half.to_string());
            [format!("{half}.5"), days(cycles).to_string()].into_iter().chain(rounded).collect()
        }
        Measure::Days => vec![half.to_string()],
        Measure::Hours => vec![(cycles * 12u32).to_string()],
        Measure::Minutes => vec![(cycles * 720u32).to_string()],
        Measure::Cycles | Measure::Marbles => vec![cycles.to_string()],
    }
}

fn is_printed_as(printed: &str, value: &str) -> bool {
    let printed = printed.replace('−', "-");
    let without_zeros =
        if printed.contains('.') { printed.trim_end_matches('0').trim_end_matches('.') } else { &printed };
    without_zeros.replace(',', "") == value || printed.replace('.', ",") == grouped(value)
}

impl Findings<'_> {
    fn cycles_of(&self, claim: usize, machine: Machine) -> Option<&BigUint> {
        self.cycles[claim * Machine::ALL.len() + machine as usize].as_ref()
    }

    fn explains(&self, index: usize, (machine, slip): Theory) -> bool {
        let claim = &self.claims[index];
        self.cycles_of(index, machine).is_some_and(|cycles| {
            let (is_negative, size) = slip.apply(cycles);
            let sign = if is_negative { "-" } else { "" };
            let mut printings = printings(claim, &size);
            if slip == Slip::Days {
                printings =
                    self::printings(&Claim { measure: Measure::Days, may_round_down: true, ..claim.clone() }, cycles);
                printings.retain(|printing| claim.measure == Measure::Cycles && *printing != cycles.to_string());
            }
            printings.iter().any(|value| is_printed_as(&claim.printed, &format!("{sign}{value}")))
        })
    }

    /// Those with the fewest mistakes, the plainest first.
    fn theories(&self) -> Vec<Theory> {
        let mistakes = |(machine, slip): &Theory| usize::from(!machine.is_right()) + usize::from(*slip != Slip::None);
        let mut fitting: Vec<Theory> =
            Slip::ALL.into_iter().flat_map(|slip| Machine::ALL.map(|machine| (machine, slip))).collect();
        for index in 0..self.claims.len() {
            fitting.retain(|&theory| self.explains(index, theory));
        }
        let (plain, on_variant): (Vec<Theory>, Vec<Theory>) = simplest(fitting, mistakes)
            .into_iter()
            .partition(|(machine, _)| *machine == Machine::Course || !machine.is_right());
        [plain, on_variant].concat()
    }

    fn right(&self, machine: Machine) -> Report {
        let cycles = self.cycles_of(0, machine).map(grouped).unwrap_or_default();
        let more = if self.claims.len() > 1 { " The other results agree." } else { "" };
        let summary =
            format!("{} marbles are back in order after {cycles} cycles of 12 hours.{more}", self.claims[0].marbles);
        let mut report = Report::new(Verdict::Right, summary);
        report.add_causes(machine.cause().as_slice());
        if self.claims.iter().all(|claim| claim.measure == Measure::Days) {
            report.add_cause("in-days", "The result is given in days, and the output says so.");
        }
        report
    }

    fn wrong(&self, theories: &[Theory]) -> Report {
        let index =
            (0..self.claims.len()).find(|&index| !self.explains(index, (Machine::Course, Slip::None))).unwrap_or(0);
        let (claim, cycles) =
            (&self.claims[index], self.cycles_of(index, Machine::Course).cloned().unwrap_or_default());
        let marbles = claim.marbles as u32;
        let mut report = Report::new(
            Verdict::Wrong,
            format!("{marbles} marbles are back in order after {} cycles.", grouped(&cycles)),
        );
        let found = self.lines[claim.line - 1];
        let is_whole = |at: usize| {
            let (before, after) = (&found[..at], &found[at + claim.printed.len()..]);
            !before.ends_with(char::is_numeric) && !after.starts_with(|next: char| next.is_numeric() || next == '-')
        };
        if let Some((at, _)) = found.rmatch_indices(&claim.printed).find(|(at, _)| is_whole(*at)) {
            let expected = [&found[..at], &printings(claim, &cycles)[0], &found[at + claim.printed.len()..]].concat();
            report.difference = Some(Difference::between(claim.line, &expected, found));
        }
        for (machine, slip) in theories {
            report.add_causes(machine.cause().filter(|_| !machine.is_right()).as_slice());
            report.add_causes(slip.cause().as_slice());
            report.add_causes(machine.cause().filter(|_| theories.len() == 1).as_slice());
        }
        report.notes.extend(telling_input(theories));
        let minute =
            theories.first().map_or(5, |(machine, _)| if machine.is_right() { 720 } else { machine.parting_minute() });
        report.moment = Some(Moment::Minute { marbles, minute: minute.into() });
        report.offer_trace(|| {
            let timeline = Timeline::new(Setup::nearest(marbles, Mechanism::default()));
            [5, 15, 60, 720]
                .map(|minute| format!("After minute {minute}\n{}", timeline.snapshot(timeline.step_at(minute))))
                .join("\n\n")
        });
        report
    }
}

/// A number of marbles for which no two of the theories agree, if there are several.
fn telling_input(theories: &[Theory]) -> Option<String> {
    let tells_apart = |marbles: &u32| {
        let results: Vec<_> =
            theories.iter().map(|(machine, slip)| machine.cycles(*marbles).map(|cycles| slip.apply(&cycles))).collect();
        results.iter().enumerate().all(|(index, result)| !results[..index].contains(result))
    };
    let names = |(machine, slip): &Theory| (machine.cause().map(|(name, _)| name), slip.cause().map(|(name, _)| name));
    let differ = theories.iter().any(|theory| names(theory) != names(&theories[0]));
    let marbles = differ.then(|| (27..80).find(tells_apart)).flatten()?;
    Some(format!("Several causes give this output. Run the program with {marbles} marbles to tell them apart."))
}
