//! Reads a formula by precedence climbing, and points at its first mistake.

use super::vocabulary::{Binding, Instruction, Operator, meaning, operator};
use base::text::quoted;
use std::fmt;

const MAX_CHARACTERS: usize = 500;
const MAX_NESTING: usize = 32;

/// A mistake in a formula.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FormulaError {
    /// How many characters come before it.
    pub position: usize,
    /// What is wrong there.
    pub message: String,
}

impl fmt::Display for FormulaError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "At character {}: {}", self.position + 1, self.message)
    }
}

impl std::error::Error for FormulaError {}

type Parsed = Result<(), FormulaError>;

fn mistake(position: usize, message: impl Into<String>) -> FormulaError {
    FormulaError { position, message: message.into() }
}

pub(super) fn parse(text: &str) -> Result<Vec<Instruction>, FormulaError> {
    let characters: Vec<char> = text.chars().take(MAX_CHARACTERS + 1).collect();
    if characters.len() > MAX_CHARACTERS {
        return Err(mistake(MAX_CHARACTERS, "a formula may have at most 500 characters."));
    }
    let mut parser = Parser { characters, position: 0, output: Vec::new() };
    parser.expression(Binding::Whole, 0)?;
    match parser.peek() {
        None => Ok(parser.output),
        Some(')') => Err(mistake(parser.position, "this “)” closes nothing.")),
        Some(_) => Err(parser.missing_operator()),
    }
}

struct Parser {
    characters: Vec<char>,
    position: usize,
    output: Vec<Instruction>,
}

impl Parser {
    fn take_while(&mut self, belongs: fn(char) -> bool) -> String {
        let taken: String = self.characters[self.position..].iter().take_while(|&&next| belongs(next)).collect();
        self.position += taken.chars().count();
        taken
    }

    fn peek(&mut self) -> Option<char> {
        self.take_while(char::is_whitespace);
        self.characters.get(self.position).copied()
    }

    /// Reads an operand, and goes on through the operators that bind more tightly than what is `around` it.
    fn expression(&mut self, around: Binding, nesting: usize) -> Parsed {
        if nesting > MAX_NESTING {
            return Err(mistake(self.position, "brackets, signs and powers may be nested at most 32 deep."));
        }
        self.operand(nesting)?;
        while let Some(Operator { binding, apply }) = self.peek().and_then(operator) {
            if binding <= around {
                break;
            }
            self.position += 1;
            if binding == Binding::Power {
                // Powers group to the right, so they alone can pile up.
                self.expression(Binding::Sign, nesting + 1)?;
            } else {
                self.expression(binding, nesting)?;
            }
            self.output.push(Instruction::Binary(apply));
        }
        Ok(())
    }

    fn operand(&mut self, nesting: usize) -> Parsed {
        let next = self.peek();
        let start = self.position;
        match next {
            Some(sign @ ('-' | '−' | '+')) => {
                self.position += 1;
                self.expression(Binding::Sign, nesting + 1)?;
                if sign != '+' {
                    self.output.push(Instruction::Unary(|value| -value));
                }
            }
            Some('(') => {
                if self.arguments(nesting)? != 1 {
                    return Err(mistake(start, "a comma belongs between a function’s values. Decimals take a point."));
                }
            }
            Some('0'..='9' | '.') => {
                let digits = self.take_while(|next| next.is_ascii_digit() || next == '.');
                let Ok(number) = digits.parse() else {
                    return Err(mistake(start, format!("{} is not a number.", quoted(&digits))));
                };
                self.output.push(Instruction::Number(number));
            }
            Some(letter) if letter.is_alphabetic() => self.name(nesting)?,
            Some(other) => return Err(mistake(start, format!("expected a number, a name or “(”, not “{other}”."))),
            None => return Err(mistake(start, "the formula ends where a number, a name or “(” should come.")),
        }
        Ok(())
    }

    fn name(&mut self, nesting: usize) -> Parsed {
        let start = self.position;
        let name = self.take_while(char::is_alphanumeric).to_ascii_lowercase();
        let unknown =
            || mistake(start, format!("{} is unknown. Use x, y, t, r, a, pi, e or a function.", quoted(&name)));
        let instruction = meaning(&name).ok_or_else(unknown)?;
        match instruction {
            Instruction::Unary(_) if self.call(nesting)? != 1 => {
                return Err(mistake(start, format!("{name} takes one value in brackets, as in {name}(x).")));
            }
            Instruction::Binary(_) if self.call(nesting)? != 2 => {
                return Err(mistake(start, format!("{name} takes two values in brackets, as in {name}(x, y).")));
            }
            _ => {}
        }
        self.output.push(instruction);
        Ok(())
    }

    /// Reads the values after a function's name, and counts them.
    fn call(&mut self, nesting: usize) -> Result<usize, FormulaError> {
        if self.peek() == Some('(') { self.arguments(nesting) } else { Ok(0) }
    }

    /// Reads from an opening bracket to its partner, and counts the values between them.
    fn arguments(&mut self, nesting: usize) -> Result<usize, FormulaError> {
        let opening = self.position;
        let mut count = 0;
        loop {
            self.position += 1;
            self.expression(Binding::Whole, nesting + 1)?;
            count += 1;
            match self.peek() {
                Some(',') => {}
                Some(')') => break,
                Some(_) => return Err(self.missing_operator()),
                None => return Err(mistake(opening, "this “(” is never closed.")),
            }
        }
        self.position += 1;
        Ok(count)
    }

    fn missing_operator(&self) -> FormulaError {
        let found = self.characters[self.position];
        mistake(self.position, format!("expected an operator such as + or *, not “{found}”."))
    }
}
