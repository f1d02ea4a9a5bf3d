//! A typical wrong output for each exercise.

use super::submission::{Program, Submission};
use crate::model::translator::SenseOrder;

impl Program {
    /// A typical wrong output, to show in class.
    pub fn example(self) -> Submission {
        let (input, glossary, output) = match self {
            Self::Clock => ("", "", "23 marbles: 91 12-hour cycles\n"),
            Self::Guesser => (
                "121 1 100 100\n122 1 100 1000\n",
                "",
                "Seed: 121, min: 1, max: 100, average number of guesses: 4.810.\n\
                 Seed: 122, min: 1, max: 100, average number of guesses: 4.807.\n",
            ),
            Self::GuessingGame => (
                "",
                "",
                "Your number is in this range...(enter 2 numbers)\n1 4\n\
                 Type 'h' for too high, 'l' for 'too low', and 'c' if I got it right\n\
                 Is it 2?\nl\nIs it 3?\nl\nIs it 4?\nc\nI always win\n",
            ),
            Self::Triforce => ("3", "", "##### #####\n ###  ###\n  #   #\n   #####\n    ###\n     #\n"),
            Self::Translator => (
                "gou aeu aeuq baenxlai aek\n",
                "aeu,get,want\naeuq,stew\nbaenxlai aek,so much\n",
                "gou  aeu  aeuq  baenxlai  aek\n---  get  stew  --------  ---\n",
            ),
            Self::Crime => (
                "",
                "",
                "Suspects: Ada, Dev, Fay\nPerpetrators among them: 0\nAccuse or pass? pass\n\
                 Suspects: Ben, Fay, Ada\nPerpetrators among them: 2\nAccuse or pass? accuse\n\
                 Whom do you accuse? Ben Cleo Fay\nWrong, you are out.\nThe perpetrators were Ben, Fay and Gus.\n",
            ),
        };
        Submission {
            input: input.into(),
            glossary: glossary.into(),
            order: SenseOrder::default(),
            output: output.into(),
        }
    }
}
