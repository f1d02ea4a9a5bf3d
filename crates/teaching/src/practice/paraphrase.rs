//! Answers that are given in other terms than a question's form expects, put into those terms.

use super::figure::Figure;
use super::form::{Form, choice_letter, words};
use super::puzzle::Puzzle;
use base::InputError;
use base::text::quoted;

const ORDINALS: &str = "first second third fourth fifth sixth seventh eighth ninth tenth";
/// What may stand around a phrase or a gloss.
const LEAD_INS: &str = "the a an it s its is answer entry phrase word gloss sense";

impl Puzzle {
    /// The answer as its form spells it.
    pub(super) fn read(&self, typed: &str) -> Result<String, InputError> {
        let lower = typed.to_lowercase();
        if let Some(letter) = self.choice_written_out(&lower) {
            return Ok(letter.into());
        }
        if let Some(guesses) = self.guesses_to_pick_from() {
            return picked_guess(&guesses, &lower);
        }
        let answer = self.form.read(typed)?;
        let may_have_remarks = self.form == Form::Words && !self.right.contains(&answer);
        Ok(without_remarks(&lower).filter(|_| may_have_remarks).unwrap_or(answer))
    }

    /// A choice's words, or at least three of them that no other choice has.
    fn choice_written_out(&self, typed: &str) -> Option<&'static str> {
        let Some(Figure::Choices(choices)) = self.figures.last() else { return None };
        let typed = typed.trim().trim_end_matches('.');
        let whole = choices.iter().position(|choice| choice.eq_ignore_ascii_case(typed));
        let holding: Vec<usize> = (0..choices.len()).filter(|&at| choices[at].to_lowercase().contains(typed)).collect();
        let in_part = (holding.len() == 1 && words(typed).len() >= 3).then(|| holding[0]);
        whole.or(in_part).map(choice_letter)
    }

    /// The guesses on show, if the answer is one of them.
    fn guesses_to_pick_from(&self) -> Option<Vec<String>> {
        let [Figure::Dialogue(dialogue)] = &self.figures[..] else { return None };
        let guesses: Vec<String> = dialogue.iter().map(|(guess, _)| guess.to_string()).collect();
        guesses.contains(&self.right[0]).then_some(guesses)
    }
}

/// A guess by its number, or as “the third” or “3rd”. A bare 3 that was never guessed could mean either.
fn picked_guess(guesses: &[String], typed: &str) -> Result<String, InputError> {
    let place = |word: &str| {
        let digits = ["st", "nd", "rd", "th"].iter().find_map(|ending| word.strip_suffix(ending));
        let in_digits = digits.and_then(|digits| digits.parse::<usize>().ok()?.checked_sub(1));
        in_digits.or_else(|| ORDINALS.split(' ').position(|ordinal| ordinal == word))
    };
    if let Some(guess) = words(typed).into_iter().find_map(place).and_then(|place| guesses.get(place)) {
        return Ok(guess.clone());
    }
    let number = Form::Number.read(typed)?;
    if guesses.contains(&number) {
        return Ok(number);
    }
    Err(InputError::new(format!("{} was not guessed, so it is not marked. Type the guessed number.", quoted(&number))))
}

/// `door` of “the door”, “du = door” or “door (sense 1)”.
fn without_remarks(typed: &str) -> Option<String> {
    let result = typed.rsplit('=').next()?.split('(').next()?;
    let mut words = words(result);
    words.retain(|word| !LEAD_INS.split(' ').any(|lead_in| lead_in == *word));
    Form::Words.read(&words.join(" ")).ok()
}
