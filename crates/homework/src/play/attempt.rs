//! One start of a program, with one script.

use super::script::Script;
use super::{Ending, MAX_PRINTED_BYTES, OUTPUT_LIMIT, Pause, Player, Progress, Ran, Reply};
use crate::assignment::{Assignment, Test};
use base::text::floor_boundary;

/// The start of a flood shows what is wrong as well as all of it.
const KEPT_OF_FLOOD_BYTES: usize = 8 * 1024;
/// Where reading cannot be seen, a program has so many pauses to go on before it is taken to want more.
const PATIENCE: u32 = 6;

pub(super) struct Attempt<'a> {
    assignment: &'a Assignment,
    test: &'a Test,
    player: Box<dyn Player + 'a>,
    pub(super) script: Script,
    pub(super) arguments: Vec<String>,
    pub(super) way_count: usize,
    pub(super) has_input_in_files: bool,
    /// What the program had printed when it first read.
    pub(super) first_prompt: String,
    /// The opening, the input, the closing, and the end of input.
    moves: Vec<Reply>,
    moves_made: usize,
    /// The number of the opening's and the input's moves.
    input_end: usize,
    has_answered: bool,
    idle_pauses: u32,
    /// What was typed and is no part of the result, each line with its place in the transcript.
    echoes: Vec<(usize, String)>,
    /// The output at each moment when the program wanted more than the input. What it then got may have spoilt the rest.
    when_stuck: Vec<String>,
}

impl<'a> Attempt<'a> {
    pub(super) fn new(
        assignment: &'a Assignment,
        test: &'a Test,
        script: Script,
        may_add_arguments: bool,
    ) -> Option<Self> {
        let player = assignment.exercise().player(assignment, test)?;
        let ways = player.ways();
        let input = &ways[script.way];
        let has_arguments = may_add_arguments && assignment.program.task().glossary.is_some() != script.swaps_arguments;
        let lines = script.opening.iter().chain(input).cloned().chain(script.closing());
        Some(Self {
            assignment,
            test,
            player,
            arguments: if has_arguments { input.clone() } else { Vec::new() },
            way_count: ways.len(),
            has_input_in_files: !assignment.files_of(test).is_empty(),
            first_prompt: String::new(),
            moves: lines.map(Reply::Type).chain([Reply::EndInput]).collect(),
            moves_made: 0,
            input_end: script.opening.len() + input.len(),
            has_answered: false,
            idle_pauses: 0,
            echoes: Vec::new(),
            when_stuck: Vec::new(),
            script,
        })
    }

    /// Whether the program would get all that it took in that attempt, and so do the same again.
    pub(super) fn would_repeat(&self, earlier: &Self) -> bool {
        self.arguments == earlier.arguments && self.moves.starts_with(&earlier.moves[..earlier.moves_made])
    }

    pub(super) fn reply(&mut self, pause: Pause, transcript: &str) -> Reply {
        if pause == Pause::Rests {
            return Reply::Wait;
        }
        let output = self.without_echoes(transcript);
        let has_input = self.moves_made >= self.input_end;
        let may_be_done = has_input || self.has_input_in_files;
        let so_far = may_be_done.then(|| self.while_waiting(&output));
        match so_far {
            Some(ran) if ran.progress == Progress::Right => {
                self.when_stuck.push(ran.output);
                Reply::Stop
            }
            Some(ran) if has_input => match self.player.answer(&output) {
                Some(answer) => {
                    (self.has_answered, self.idle_pauses) = (true, 0);
                    Reply::Type(answer)
                }
                None => self.go_beyond_input(pause, ran.output, transcript),
            },
            _ => self.next_move(transcript),
        }
    }

    /// The run as it would be if it ended here. A last prompt such as “Again?” can hide a result from the judge.
    fn while_waiting(&self, output: &str) -> Ran {
        let as_run = |output: &str| self.ran(output.into(), Ending::Waited, true);
        let whole = as_run(output);
        let before_prompt = output.trim_end().rsplit_once('\n').filter(|_| whole.progress == Progress::Nothing);
        before_prompt.map(|(output, _)| as_run(output)).filter(|ran| ran.progress > Progress::Begun).unwrap_or(whole)
    }

    fn go_beyond_input(&mut self, pause: Pause, output: String, transcript: &str) -> Reply {
        self.idle_pauses += 1;
        if pause == Pause::Reads {
            self.when_stuck.push(output);
        } else if self.idle_pauses < PATIENCE || self.moves_made == self.moves.len() {
            return Reply::Wait;
        }
        self.next_move(transcript)
    }

    fn next_move(&mut self, transcript: &str) -> Reply {
        let Some(next) = self.moves.get(self.moves_made) else { return Reply::Stop };
        if self.moves_made == 0 {
            self.first_prompt = transcript.into();
        }
        let is_input = (self.script.opening.len()..self.input_end).contains(&self.moves_made);
        if let Reply::Type(line) = next
            && !(is_input && self.player.is_part_of_result())
        {
            self.echoes.push((transcript.len(), line.clone()));
        }
        self.moves_made += 1;
        next.clone()
    }

    /// A typed number is then never taken for the program's result.
    fn without_echoes(&self, transcript: &str) -> String {
        let mut output = transcript.to_owned();
        for (start, line) in self.echoes.iter().rev() {
            let end = start + line.len();
            if output.get(*start..end) == Some(line) {
                let prompt_end = output[..*start].trim_end_matches(' ').len();
                output.replace_range(prompt_end..end, "");
            }
        }
        output
    }

    /// The best of what the program has put out. Only the first attempt's script is no guess.
    pub(super) fn end(&self, ending: Ending, transcript: &str, written: &[String], is_first: bool) -> Ran {
        let printed = self.without_echoes(transcript);
        let of_file = |text: &String| match ending {
            _ if !self.when_stuck.is_empty() => (text.clone(), Ending::Waited),
            // What a failing program says on the terminal, such as a stack trace, is part of its result.
            Ending::Exited(1..) => (format!("{text}\n{printed}"), ending.clone()),
            _ => (text.clone(), ending.clone()),
        };
        let stuck = self.when_stuck.iter().map(|output| (output.clone(), Ending::Waited));
        let outputs = stuck.chain([(printed.clone(), ending.clone())]).chain(written.iter().map(of_file));
        let runs = outputs.map(|(output, ending)| self.ran(output, ending, is_first));
        runs.min_by_key(|ran| std::cmp::Reverse(ran.progress)).expect("the terminal's output is among them")
    }

    fn ran(&self, mut output: String, ending: Ending, is_first: bool) -> Ran {
        let ending = if output.len() > MAX_PRINTED_BYTES { OUTPUT_LIMIT } else { ending };
        if matches!(ending, Ending::OutputLimit(_) | Ending::TimeLimit(_)) && output.len() > KEPT_OF_FLOOD_BYTES {
            let cut = floor_boundary(&output, KEPT_OF_FLOOD_BYTES);
            output.truncate(output[..cut].rfind('\n').map_or(cut, |line_end| line_end + 1));
        }
        let has_input =
            is_first || self.has_input_in_files || !self.arguments.is_empty() || self.moves_made >= self.input_end;
        // What a guessed reply has caused is not held against the program.
        let progress = match Progress::of(self.assignment, self.test, &output, &ending) {
            _ if !has_input => Progress::Nothing,
            Progress::Begun if self.has_input_in_files && self.moves_made > 0 => Progress::Nothing,
            Progress::Failed if self.has_answered && self.when_stuck.is_empty() => Progress::Begun,
            Progress::Failed if !is_first || !self.when_stuck.is_empty() => Progress::Nothing,
            progress => progress,
        };
        Ran { output, ending, progress }
    }
}
