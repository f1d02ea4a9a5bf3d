//! The guessing game, with its transcript and a way back.

use super::search::{Answer, Midpoint, Range, Step};
use base::InputError;
use base::names::NamedVariant;

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The computer asks whether it is this number.
    Asking(i64),
    /// It asked, and was right.
    Guessed(i64),
    /// Only this number is left, so it need not ask.
    Deduced(i64),
}

/// The user thinks of a number, and the computer finds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Range,
    steps: Vec<Step>,
}

impl Game {
    /// A game before its first question.
    pub fn new(start: Range) -> Self {
        Self { start, steps: Vec::new() }
    }

    /// The range that the game began with.
    pub fn start(&self) -> Range {
        self.start
    }

    /// The questions that have been answered.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// What is still possible.
    pub fn range(&self) -> Range {
        self.start.after_steps(&self.steps)
    }

    /// The open question, or the end.
    pub fn stage(&self) -> Stage {
        let range = self.range();
        match self.steps.last() {
            Some(last) if last.answer == Answer::Correct => Stage::Guessed(last.guess),
            _ if range.size() == 1 => Stage::Deduced(range.lo()),
            _ => Stage::Asking(range.middle(Midpoint::Down)),
        }
    }

    /// Answers the open question. An answer that leaves no value is refused, with the two facts that clash.
    ///
    /// # Errors
    ///
    /// If the game is over, or the answer contradicts the earlier ones or the range.
    pub fn answer(&mut self, answer: Answer) -> Result<(), InputError> {
        let Stage::Asking(guess) = self.stage() else { return Err(InputError::new("The game is already over.")) };
        let range = self.range();
        if range.after(guess, answer).is_none() {
            // The midpoint rounds down, so only “too high” can leave nothing.
            let earlier = match self.steps.iter().rfind(|step| step.answer == Answer::Low) {
                Some(step) => format!("you said that {} is too low", step.guess),
                None => format!("the range starts at {}", range.lo()),
            };
            return Err(InputError::new(format!("No number fits: you say that {guess} is too high, but {earlier}.")));
        }
        self.steps.push(Step { range, guess, answer });
        Ok(())
    }

    /// The first answer that was untrue of this number, with its place from 0.
    pub fn first_slip(&self, secret: i64) -> Option<(usize, &Step)> {
        self.steps.iter().enumerate().find(|(_, step)| step.answer != Answer::to(step.guess, secret))
    }

    /// Takes back the last answer.
    pub fn undo(&mut self) {
        self.steps.pop();
    }

    /// The dialogue, exactly as the exercise's program prints it.
    pub fn transcript(&self) -> String {
        let mut transcript = format!(
            "Your number is in this range...(enter 2 numbers)\n{} {}\n\
             Type 'h' for too high, 'l' for 'too low', and 'c' if I got it right\n",
            self.start.lo(),
            self.start.hi()
        );
        for step in &self.steps {
            transcript += &format!("Is it {}?\n{}\n", step.guess, step.answer.name());
        }
        let last_line = match self.stage() {
            Stage::Asking(guess) => format!("Is it {guess}?\n"),
            Stage::Guessed(_) => "I always win\n".into(),
            Stage::Deduced(number) => format!("I win, it's {number}\n"),
        };
        transcript + &last_line
    }
}
