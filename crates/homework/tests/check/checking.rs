//! Short ways to call the checker, and the outputs on file with their verdicts.

use base::names::NamedVariant;
use homework::check::{Language, Options, Program, Report, Submission, check, check_with};

pub fn checked(program: Program, input: &str, output: &str) -> Report {
    check(program, &Submission { input: input.into(), output: output.into(), ..Submission::default() })
}

/// The verdict and the causes, as in `wrong fifo-trays`.
pub fn brief(report: Report) -> String {
    format!("{} {}", report.verdict.name(), report.cause_names()).trim().to_owned()
}

#[derive(Clone, Debug)]
pub struct Case {
    pub program: Program,
    pub submission: Submission,
    pub options: Options,
    pub verdict: String,
    /// With spaces between them.
    pub causes: String,
}

impl Case {
    fn new(program: &str, submission: Submission, verdict: &str, causes: &str) -> Self {
        let program = Program::from_name(program).unwrap();
        Self { program, submission, options: Options::default(), verdict: verdict.into(), causes: causes.into() }
    }

    pub fn report(&self) -> Report {
        check_with(self.program, &self.submission, &self.options)
    }
}

/// A file as it is, line ends included. A case need not have an input or a glossary.
fn file(path: &str) -> String {
    std::fs::read_to_string(testing::case_path(path)).unwrap_or_default()
}

fn rows(path: &str) -> Vec<Vec<String>> {
    file(path).lines().skip(1).map(|row| row.split('\t').map(String::from).collect()).collect()
}

/// The folders of `outputs/`.
pub fn samples() -> Vec<Case> {
    let case = |row: Vec<String>| {
        let [name, program, query, verdict, causes, _] = &row[..] else { panic!("{row:?}") };
        let [input, glossary, output] =
            ["input", "glossary", "output"].map(|part| file(&format!("outputs/{name}/{part}.txt")));
        let mut case =
            Case::new(program, Submission { input, glossary, output, ..Submission::default() }, verdict, causes);
        if query == "language=c" {
            case.options.language = Language::C;
        }
        case
    };
    rows("outputs/expected.tsv").into_iter().map(case).collect()
}

/// The files of `wordings/`, in which `@@ verdict causes <- input` heads each output. A bar in the input ends a line.
pub fn wordings() -> Vec<Case> {
    let mut cases = Vec::new();
    for program in Program::all().map(Program::name) {
        for block in file(&format!("wordings/{program}.txt")).split("@@ ").skip(1) {
            let (head, output) = block.split_once('\n').unwrap();
            let (expected, input) = head.split_once(" <- ").unwrap_or((head, ""));
            let (verdict, causes) = expected.split_once(' ').unwrap_or((expected, ""));
            let (input, glossary) = (input.replace('|', "\n"), file("programs/translator/glossary.txt"));
            let submission = Submission { input, glossary, output: output.into(), ..Submission::default() };
            cases.push(Case::new(program, submission, verdict, causes));
        }
    }
    cases
}

/// What the whole programs of `programs/` printed. On a terminal the typing shows, so it is not entered as the input.
pub fn recordings() -> Vec<Case> {
    let mut cases = Vec::new();
    for row in rows("programs/runs.tsv") {
        let [source, bug, typed, verdict, causes] = &row[..] else { panic!("{row:?}") };
        let (program, language) = (source.split('/').next().unwrap(), source.rsplit('.').next().unwrap());
        for (way, typed) in [("piped", typed.replace('|', "\n")), ("terminal", String::new())] {
            let output = file(&format!(
                "programs/{program}/{language}-{}-{way}.txt",
                if bug.is_empty() { "right" } else { bug }
            ));
            let mut submission = Submission { output, ..Submission::default() };
            match program {
                "guesser" => submission.input = file("guesser/number1.txt"),
                "translator" => {
                    submission.input = file("programs/translator/text.txt");
                    submission.glossary = file("programs/translator/glossary.txt");
                    submission.order = typed.parse().unwrap_or_default();
                }
                _ => submission.input = typed,
            }
            cases.push(Case::new(program, submission, verdict, causes));
        }
    }
    cases
}
