use crate::model::check::scan::numbers;
use crate::model::guessing::Experiment;
use crate::model::text::integer;

/// One line of results in a student's output.
pub(super) struct Printed {
    pub(super) line_number: usize,
    /// The line, without a prompt that shares it.
    pub(super) line: String,
    /// The average, with a point for its decimals.
    pub(super) average: String,
}

impl Printed {
    pub(super) fn decimals(&self) -> usize {
        self.average.split_once('.').map_or(0, |(_, decimals)| decimals.len()).min(17)
    }

    /// Whether this value prints as the student's did, to however many decimals they chose.
    pub(super) fn shows(&self, value: f64) -> bool {
        format!("{value:.*}", self.decimals()) == self.average
    }

    /// Whether all but the value is as the exercise asks.
    pub(super) fn is_exact(&self, experiment: Experiment) -> bool {
        // A seed may be printed through a signed or an unsigned type.
        let seeds = [experiment.seed(), (experiment.seed() as i32).into(), (experiment.seed() as u32).into()];
        let line = experiment.line(&self.average);
        self.decimals() == 3
            && seeds.iter().any(|seed| line.replacen(&experiment.seed().to_string(), &seed.to_string(), 1) == self.line)
    }
}

/// The lines that state an average, which is their last number. The rest are prompts.
pub(super) fn results(output: &str, experiments: &[Experiment]) -> Vec<Printed> {
    let echoes_input = |found: &[&str]| {
        let whole: Vec<Option<i128>> =
            found.iter().map(|number| integer(number).filter(|_| !number.contains('.'))).collect();
        experiments.iter().take(1000).any(|experiment| {
            let fields =
                [experiment.seed(), experiment.range().lo(), experiment.range().hi(), experiment.simulations().into()];
            whole == fields.map(|field| Some(field.into()))
        })
    };
    let result = |line: &str, line_number: usize| {
        let line = &line[line.find("Seed: ").unwrap_or(0)..];
        let found = numbers(line);
        let average = found
            .last()?
            .rsplit_once(',')
            .filter(|(_, last)| last.contains('.'))
            .map_or(*found.last()?, |(_, last)| last);
        let says_average = ["aver", "avg", "mean"].iter().any(|word| line.to_ascii_lowercase().contains(word));
        let is_result = says_average || ((average.contains(['.', ',']) || found.len() >= 4) && !echoes_input(&found));
        is_result.then(|| Printed { line_number, line: line.to_owned(), average: average.replace(',', ".") })
    };
    let mut results: Vec<Printed> = Vec::new();
    for (line, line_number) in output.lines().zip(1..) {
        results.extend(result(line, line_number));
    }
    if results.len() > experiments.len()
        && results.iter().filter(|printed| printed.line.starts_with("Seed: ")).count() >= experiments.len()
    {
        results.retain(|printed| printed.line.starts_with("Seed: "));
    }
    results
}
