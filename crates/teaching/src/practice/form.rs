//! Reads an answer as people type it, and gives it in the one spelling in which answers are compared.

use base::InputError;
use base::text::{integer, quoted};
use exercises::crime::{Suspect, names};

const CHOICE_LETTERS: [&str; 4] = ["A", "B", "C", "D"];
const NUMBER_WORDS: &str = "zero one two three four five six seven eight nine ten eleven twelve";
/// Words that may stand around names or a letter, and say nothing.
const FILLERS: &str = "and only just is are it s its the answer option picture third guilty";

/// What sort of answer a question takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// One whole number.
    Number,
    /// Marbles, in an order that matters.
    Marbles,
    /// A count of spaces and one of hashes.
    Counts,
    /// Suspects, in any order.
    Suspects,
    /// One or more words.
    Words,
    /// One of four choices.
    Choice,
}

/// The letter of one of the four choices.
pub fn choice_letter(index: usize) -> &'static str {
    CHOICE_LETTERS[index % CHOICE_LETTERS.len()]
}

impl Form {
    /// What to type. It gives no example, which could be the answer.
    pub fn hint(self) -> &'static str {
        match self {
            Self::Number => "one whole number",
            Self::Marbles => "marble numbers",
            Self::Counts => "spaces, then hashes",
            Self::Suspects => "names or initials",
            Self::Words => "the word or words",
            Self::Choice => "a letter, A to D",
        }
    }

    pub(super) fn read(self, typed: &str) -> Result<String, InputError> {
        let text = typed.trim().chars().map(narrow).collect::<String>().to_lowercase();
        if text.is_empty() {
            return Err(InputError::new(format!("There is no answer yet. Type {}.", self.hint())));
        }
        let answer = match self {
            Self::Number => number(&text).map(|number| number.to_string()),
            Self::Marbles => numbers(&without_labels(&text)).map(|numbers| numbers.join(" ")),
            Self::Counts => counts(&text),
            Self::Suspects => suspects(&text),
            Self::Words => Some(words(&text).join(" ")).filter(|words| words.contains(char::is_alphabetic)),
            Self::Choice => choice(&text),
        };
        let unread = || format!("{} cannot be read, so it is not marked. Type {}.", quoted(typed.trim()), self.hint());
        answer.ok_or_else(|| InputError::new(unread()))
    }
}

/// Chinese and Japanese keyboards type full-width forms of ASCII.
fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from_u32(character as u32 - '！' as u32 + '!' as u32).unwrap_or(character),
        _ => character,
    }
}

pub(super) fn words(text: &str) -> Vec<&str> {
    text.split(|next: char| !next.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
}

fn telling_words(text: &str) -> Vec<&str> {
    let mut words = words(text);
    words.retain(|word| !FILLERS.split(' ').any(|filler| filler == *word));
    words
}

/// Words may stand before and after it, but no second number, except in a sum that ends with it.
fn number(text: &str) -> Option<i128> {
    let result = text.rsplit('=').next()?;
    let text = if result.contains(|next: char| next.is_ascii_digit()) { result } else { text };
    let Some(last) = text.rfind(|next: char| next.is_ascii_digit()) else {
        return number_in_words(text);
    };
    let first = text.find(|next: char| next.is_ascii_digit())?;
    let sign = if text[..first].ends_with(['-', '−', '–']) { -1 } else { 1 };
    Some(sign * integer(&text[first..=last])?)
}

/// A small number, and at most its unit.
fn number_in_words(text: &str) -> Option<i128> {
    let value = |word: &str| NUMBER_WORDS.split(' ').position(|known| known == word).map(|value| value as i128);
    match telling_words(text)[..] {
        [word] => value(word),
        [word, unit] if unit.ends_with('s') => value(word),
        _ => None,
    }
}

/// Anything may stand between them.
fn numbers(text: &str) -> Option<Vec<String>> {
    let digits = text.split(|next: char| !next.is_ascii_digit());
    let numbers: Vec<String> = digits.filter_map(integer).map(|number| number.to_string()).collect();
    (!numbers.is_empty()).then_some(numbers)
}

/// The numbers in “tray 1” and “4 minutes” are no marbles.
fn without_labels(text: &str) -> String {
    let text = text.replace("tray:", "");
    let words = words(&text);
    let is_label = |at: usize| {
        let unit = words.get(at + 1 + usize::from(words.get(at + 1) == Some(&"more")));
        words[at].starts_with("tray")
            || words[..at].last() == Some(&"tray")
            || unit.is_some_and(|unit| unit.starts_with("minute"))
    };
    (0..words.len()).filter(|&at| !is_label(at)).map(|at| words[at]).collect::<Vec<_>>().join(" ")
}

/// Counts that are named may come in either order.
fn counts(text: &str) -> Option<String> {
    let numbers = numbers(text)?;
    let [first, second] = &numbers[..] else { return None };
    let names_hashes_first =
        text.split_once("space").is_some_and(|(before, _)| before.contains("hash") || before.contains('#'));
    Some(if names_hashes_first { format!("{second} {first}") } else { format!("{first} {second}") })
}

fn suspects(text: &str) -> Option<String> {
    // By itself, “be” is Ben and Eli.
    let text = text.replace("must be", "");
    if matches!(words(&text)[..], ["nobody" | "none"] | ["no", "one"]) {
        return Some("nobody".into());
    }
    let mut letters = String::new();
    for word in telling_words(&text) {
        match Suspect::all().find(|suspect| suspect.name().eq_ignore_ascii_case(word)) {
            Some(suspect) => letters.push(suspect.letter()),
            None => letters += word,
        }
    }
    let named: Vec<Suspect> = Suspect::all().filter(|suspect| letters.contains(suspect.letter())).collect();
    // A letter that is nobody's, or comes twice, is a slip of the finger.
    (!named.is_empty() && named.len() == letters.len()).then(|| names(named.into_iter()))
}

/// Its letter, or its place from 1.
fn choice(text: &str) -> Option<String> {
    let [word] = telling_words(text)[..] else { return None };
    let is_meant = |&index: &usize| word.eq_ignore_ascii_case(choice_letter(index)) || word == (index + 1).to_string();
    (0..CHOICE_LETTERS.len()).find(is_meant).map(|index| choice_letter(index).into())
}

#[cfg(test)]
mod tests {
    use super::Form;

    fn assert_all_read_as(form: Form, expected: &str, typed: &[&str]) {
        for text in typed {
            assert_eq!(form.read(text).as_deref(), Ok(expected), "{text}");
        }
    }

    #[test]
    fn numbers_are_read_as_people_write_them() {
        let typed =
            ["1302", " 1,302 ", "1 302", "1.302", "１，３０２", "1302 cycles.", "mid = 1302", "1302.0", "1302回"];
        assert_all_read_as(Form::Number, "1302", &typed);
        assert_all_read_as(Form::Number, "7", &["07", "Seven", "seven guesses", "it's 7!", "3 + 4 = 7", "7 = mid"]);
        assert_all_read_as(Form::Number, "-7", &["-7", "−7"]);
        assert_all_read_as(
            Form::Marbles,
            "4 12 3",
            &["4,12,3", "[4, 12, 3]", "4 → 12 → 3", "４、１２、３", "4-12 and 03"],
        );
        assert_all_read_as(
            Form::Marbles,
            "37 36 23",
            &[
                "tray 1: 37 36 23",
                "Tray1 = 37,36,23",
                "tray: 37 36 23",
                "after 5 more minutes tray 1 has 37, 36 and 23",
            ],
        );
        assert_all_read_as(
            Form::Counts,
            "3 9",
            &["3 9", "3,9", "3 spaces, 9 hashes", "9 hashes and 3 spaces", "9 # and 3 spaces"],
        );
    }

    #[test]
    fn names_words_and_letters_are_read_in_any_case_and_company() {
        let typed = ["Ada, Dev and Fay", "adf", "F D A", "fay & ADA+dev", "ａｄｆ", "Ada, d, f must be guilty."];
        assert_all_read_as(Form::Suspects, "Ada, Dev and Fay", &typed);
        assert_all_read_as(Form::Suspects, "Ben and Eli", &["be", "only Ben and Eli"]);
        assert_all_read_as(Form::Words, "red river", &["Red  River", "“red river”.", "red, river", "ｒｅｄ　river"]);
        assert_all_read_as(Form::Choice, "B", &["b", "(B)", "option b.", "2", "Ｂ"]);
    }

    #[test]
    fn what_is_ambiguous_is_refused_with_what_to_type() {
        let unreadable: [(Form, &[&str]); 6] = [
            (Form::Number, &["", "many", "2.5", "3 or 4", "2^5", "twenty one", "one hundred"]),
            (Form::Marbles, &["the first"]),
            (Form::Counts, &["39", "1 2 3"]),
            (Form::Suspects, &["Ada and Bob", "adz", "dave", "3", "and", "Dee"]),
            (Form::Words, &["2", "?"]),
            (Form::Choice, &["e", "a or b", "5"]),
        ];
        for (form, texts) in unreadable {
            for text in texts {
                assert!(form.read(text).is_err_and(|error| error.to_string().contains(form.hint())), "{text}");
            }
        }
    }
}
