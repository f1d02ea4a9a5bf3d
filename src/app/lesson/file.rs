//! Reading a lesson's file. `docs/developers/lessons.md` describes the format.

use super::plan::{Kind, Lesson, ROUTE, Slip, Step};
use crate::app::catalogue::all_pages;
use crate::hooks::playback::Command;
use base::InputError;
use base::names::NamedVariant;
use base::params::Params;
use base::text::{quoted, whole_number};

const USUAL_SECONDS: u32 = 30;
const MOST_SECONDS: i64 = 3600;

/// A lesson whose page is not known yet.
#[derive(Default)]
struct Draft {
    route: &'static str,
    title: &'static str,
    about: &'static str,
    before: &'static str,
    goals: Vec<&'static str>,
    after: Vec<&'static str>,
    practice: Option<&'static str>,
    steps: Vec<Step>,
}

/// The error names the file, and the line if one is to blame.
pub fn read(name: &'static str, text: &'static str) -> Result<Lesson, String> {
    let mut draft = Draft { route: name, ..Draft::default() };
    let mut previous_key = "";
    for (line, number) in text.trim_start_matches('\u{FEFF}').lines().zip(1..) {
        if line.trim().is_empty() || line.starts_with('#') {
            continue;
        }
        let at_line = |error: InputError| format!("lessons/{name}.txt, line {number}: {error}");
        let (key, value) = line.split_once(':').ok_or_else(|| at_line(InputError::new("It has no colon.")))?;
        draft.take(key, value, key == previous_key).map_err(at_line)?;
        previous_key = key;
    }
    draft.finish(name).map_err(|error| format!("lessons/{name}.txt: {error}"))
}

impl Draft {
    fn take(&mut self, key: &str, value: &'static str, is_repeated: bool) -> Result<(), InputError> {
        if let Ok(kind) = Kind::from_name(key) {
            return self.begin_step(kind, value.trim());
        }
        match (self.steps.last_mut(), key.strip_prefix("line ")) {
            (Some(step), Some(param)) => {
                add_line(step, param, value, is_repeated);
                Ok(())
            }
            (Some(step), None) => describe_step(step, key, value.trim()),
            (None, _) => self.describe(key, value.trim()),
        }
    }

    fn describe(&mut self, key: &str, value: &'static str) -> Result<(), InputError> {
        match key {
            "page" => self.route = value,
            "title" => self.title = value,
            "about" => self.about = value,
            "before" => self.before = value,
            "goal" => self.goals.push(value),
            "after" => self.after.push(value),
            "practice" => self.practice = Some(value),
            _ => return Err(InputError::new(format!("{} means nothing before the first step.", quoted(key)))),
        }
        Ok(())
    }

    fn awaits_answer(&self) -> bool {
        self.steps.last().is_some_and(|step| step.kind == Kind::Ask)
    }

    fn begin_step(&mut self, kind: Kind, words: &'static str) -> Result<(), InputError> {
        if self.awaits_answer() != (kind == Kind::Answer) {
            return Err(InputError::new("Each “ask” needs an “answer” as its next step, and each “answer” an “ask”."));
        }
        self.steps.push(Step {
            kind,
            words,
            params: self.steps.last().map(|before| before.params.clone()).unwrap_or_default(),
            cue: None,
            covers: "",
            seconds: USUAL_SECONDS,
            notes: Vec::new(),
            slips: Vec::new(),
        });
        Ok(())
    }

    fn finish(self, name: &'static str) -> Result<Lesson, String> {
        let page = all_pages().find(|page| page.route == self.route && page.route != ROUTE);
        let page =
            page.ok_or_else(|| format!("There is no page called {}. Name one with “page”.", quoted(self.route)))?;
        if self.title.is_empty() || self.steps.is_empty() {
            return Err("A lesson needs a title and a step.".into());
        }
        if self.awaits_answer() {
            return Err("The last question has no answer.".into());
        }
        let Self { title, about, before, goals, after, practice, steps, .. } = self;
        Ok(Lesson { name, page, title, about, before, goals, after, practice, steps })
    }
}

fn describe_step(step: &mut Step, key: &str, value: &'static str) -> Result<(), InputError> {
    match key {
        "open" => step.params = Params::parse(value),
        "set" => step.params = step.params.clone().and(&Params::parse(value)),
        "then" => step.cue = Some(read_cue(value)?),
        "cover" => step.covers = value,
        "seconds" => step.seconds = whole_number(value, "The time", 1..=MOST_SECONDS)? as u32,
        "note" => step.notes.push(value),
        "wrong" => step.slips.push(read_slip(value)?),
        _ => return Err(InputError::new(format!("{} means nothing in a step.", quoted(key)))),
    }
    Ok(())
}

/// All spaces but the one after the colon count, since the line may be part of a picture.
fn add_line(step: &mut Step, param: &str, value: &str, is_repeated: bool) {
    let line = value.strip_prefix(' ').unwrap_or(value);
    let text = match step.params.get(param).filter(|_| is_repeated) {
        Some(above) => format!("{above}\n{line}"),
        None => line.to_owned(),
    };
    step.params = step.params.clone().with(param, &text);
}

fn read_cue(value: &str) -> Result<Command, InputError> {
    match value {
        "step" => Ok(Command::Forward),
        "play" => Ok(Command::PlayOrPause),
        _ => Err(InputError::new(format!("{} is not one of step or play.", quoted(value)))),
    }
}

fn read_slip(value: &'static str) -> Result<Slip, InputError> {
    let slip = value.split_once('|').map(|(answer, remedy)| Slip { answer: answer.trim(), remedy: remedy.trim() });
    slip.ok_or_else(|| InputError::new("A “|” must stand between the wrong answer and what lies behind it."))
}
