//! A program's averages, beside the right ones.

use crate::check::LineKind;
use crate::python::{Average, Figure, Scene, Trial};

pub(super) fn scene(trial: &Trial) -> Scene {
    let (experiments, solution) = (trial.assignment.typed(trial.test), trial.assignment.solution(trial.test));
    let rows = trial.rows();
    let results = rows.iter().zip(&trial.report.reading.kinds).filter(|(_, kind)| **kind == LineKind::Result);
    let mut yours = results.map(|(row, _)| last_number(row));
    let averages = experiments.lines().zip(solution.lines()).map(|(experiment, right)| Average {
        experiment: experiment.into(),
        right: last_number(right),
        yours: yours.next().unwrap_or_default(),
    });
    Scene::still(Figure::Averages(averages.collect()), trial)
}

fn last_number(row: &str) -> String {
    let numbers = row.split(|next: char| !next.is_ascii_digit() && next != '.').map(|part| part.trim_matches('.'));
    numbers.into_iter().rfind(|number| !number.is_empty()).unwrap_or_default().into()
}
