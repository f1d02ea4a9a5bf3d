//! What a beginner should look at, for each of Python's errors.

use super::interpreter::{Execution, Raised};
use crate::play::Ending;
use serde::{Deserialize, Serialize};

const LONGEST_MESSAGE: usize = 300;

/// An error's name, a part of its message, and the advice. The first that fits counts.
const ADVICE: &[(&str, &str, &str)] = &[
    ("IndentationError", "expected an indented", "The lines that belong to an if, a loop or a def must be indented."),
    ("IndentationError", "", "The lines of one block must all start in the same column."),
    ("TabError", "", "Indent with spaces alone."),
    ("SyntaxError", "expected ':'", "A line with if, else, for, while or def ends in a colon."),
    ("SyntaxError", "never closed", "Count the brackets: each one that opens must close."),
    ("SyntaxError", "unterminated", "A text needs a quotation mark at both ends."),
    ("SyntaxError", "'=='", "One = gives a name its value, and == compares."),
    (
        "SyntaxError",
        "",
        "Python cannot read this line. Look at its brackets, commas and colon, and at the line before.",
    ),
    ("UnboundLocalError", "", "A name that a function assigns to is that function’s own. Pass it in, and return it."),
    ("NameError", "rand'", "Python has no rand(). Import random, and use random.seed() and random.randint()."),
    ("NameError", "", "Check the spelling, and that the name has got its value before this line."),
    ("TypeError", "cannot be compared", ""),
    ("TypeError", "is in reach", ""),
    ("TypeError", "'NoneType'", "Something here is None. A function without a return gives that."),
    ("TypeError", "'float'", "/ always gives a float. For a whole number, divide with //."),
    ("TypeError", "'method'", "A method needs its brackets, as in size()."),
    ("TypeError", "argument", "Compare what the call passes with what the function takes."),
    ("TypeError", "str", "Text and a number are mixed. input() gives text: turn it into a number with int()."),
    ("TypeError", "", "A value here is not of the kind that the line needs. Print it to see what it is."),
    ("ValueError", "invalid literal", "int() takes one whole number. If a line holds several, split() it first."),
    ("ValueError", "unpack", "There must be as many names on the left as there are values on the right."),
    ("IndexError", "an empty", "Nothing is left to take. Ask is_empty() first, and see that all you take is put back."),
    ("IndexError", "", "The first index is 0, and the last is one less than the length."),
    ("KeyError", "", "The dictionary has no such key. Ask with “in” first, or use get()."),
    ("AttributeError", "'Stack'", "A Stack has push, pop, peek, size and is_empty."),
    ("AttributeError", "'Queue'", "A Queue has enqueue, dequeue, peek, size and is_empty."),
    ("AttributeError", "", "Check the spelling, and what kind of value stands before the dot."),
    ("ZeroDivisionError", "", "What this line divides by is 0."),
    ("RecursionError", "", "A function calls itself without end. It needs a case in which it stops."),
    ("FileNotFoundError", "", "Only the files that the task names are there. Check the name."),
    ("ModuleNotFoundError", "", "Only common and Python’s own library are here."),
    ("EOFError", "", "The program reads more lines than it is given."),
];

/// What ended a run before its time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fault {
    /// The line of the program, or 0 where it is not known.
    pub line: u32,
    /// What happened.
    pub message: String,
    /// What to look at.
    pub advice: String,
}

impl Fault {
    pub(super) fn of(execution: &Execution) -> Option<Self> {
        let line = execution.error.as_ref().map_or(0, |raised| raised.line);
        match (&execution.ending, &execution.error) {
            (Ending::Waited | Ending::Exited(0), _) => None,
            (Ending::Exited(_) | Ending::NotBuilt, Some(Raised { name, message, .. })) => {
                let fitting = ADVICE.iter().find(|(error, part, _)| error == name && message.contains(part));
                let advice = fitting.map_or("", |(_, _, advice)| advice).into();
                Some(Self {
                    line,
                    message: format!("{name}: {message}").chars().take(LONGEST_MESSAGE).collect(),
                    advice,
                })
            }
            (Ending::Exited(_), None) => None,
            (ending, _) => {
                ending.fault().map(|fault| Self { line, message: fault.summary, advice: fault.cause.explanation })
            }
        }
    }
}
