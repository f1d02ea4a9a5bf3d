//! A picture that the user writes as a formula, and how it is worked out.

use super::frame::by_point;
use super::parser::{FormulaError, parse};
use super::vocabulary::{Instruction, Variable};
use std::str::FromStr;

/// A picture as a formula in `x` and `y`, from −1 to 1, and the time `t`. `r` and `a` are the radius and the angle.
#[derive(Clone, Debug)]
pub struct Formula(Vec<Instruction>);

impl Formula {
    /// The value at one point and time.
    pub fn value(&self, x: f64, y: f64, seconds: f64) -> f64 {
        self.value_using(&mut Vec::new(), x, y, seconds)
    }

    /// The frame at this time: −1 and below is dark, 1 and above is bright.
    pub fn frame(&self, seconds: f64) -> String {
        let mut stack = Vec::new();
        by_point(|x, y| (self.value_using(&mut stack, x, y, seconds) + 1.0) / 2.0)
    }

    fn value_using(&self, stack: &mut Vec<f64>, x: f64, y: f64, seconds: f64) -> f64 {
        let pop = |stack: &mut Vec<f64>| stack.pop().unwrap_or(f64::NAN);
        for instruction in &self.0 {
            let value = match *instruction {
                Instruction::Number(number) => number,
                Instruction::Variable(Variable::X) => x,
                Instruction::Variable(Variable::Y) => y,
                Instruction::Variable(Variable::Time) => seconds,
                Instruction::Variable(Variable::Radius) => (x * x + y * y).sqrt(),
                Instruction::Variable(Variable::Angle) => y.atan2(x),
                Instruction::Unary(function) => function(pop(stack)),
                Instruction::Binary(function) => {
                    let right = pop(stack);
                    let left = pop(stack);
                    function(left, right)
                }
            };
            stack.push(value);
        }
        pop(stack)
    }
}

impl FromStr for Formula {
    type Err = FormulaError;

    fn from_str(text: &str) -> Result<Self, FormulaError> {
        parse(text).map(Self)
    }
}
