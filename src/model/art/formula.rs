use super::frame::by_point;
use super::parser::{FormulaError, parse};
use std::str::FromStr;

/// The functions that a formula may call, for showing to its author.
pub const FUNCTION_NAMES: &str = "sin cos tan abs sqrt exp log floor fract sign min max mod atan2";

/// A formula is kept in postfix order, so that working it out needs no recursion.
#[derive(Clone, Copy, Debug)]
pub(super) enum Instruction {
    Number(f64),
    /// An index into x, y, t, r, a.
    Variable(usize),
    Unary(fn(f64) -> f64),
    Binary(fn(f64, f64) -> f64),
}

/// What a name in a formula stands for.
pub(super) fn meaning(name: &str) -> Option<Instruction> {
    use Instruction::*;
    Some(match name {
        "x" => Variable(0),
        "y" => Variable(1),
        "t" => Variable(2),
        "r" => Variable(3),
        "a" => Variable(4),
        "pi" => Number(std::f64::consts::PI),
        "e" => Number(std::f64::consts::E),
        "sin" => Unary(f64::sin),
        "cos" => Unary(f64::cos),
        "tan" => Unary(f64::tan),
        "abs" => Unary(f64::abs),
        "sqrt" => Unary(f64::sqrt),
        "exp" => Unary(f64::exp),
        "log" => Unary(f64::ln),
        "floor" => Unary(f64::floor),
        "fract" => Unary(|value| value - value.floor()),
        "sign" => Unary(|value| if value == 0.0 { 0.0 } else { value.signum() }),
        "min" => Binary(f64::min),
        "max" => Binary(f64::max),
        "mod" => Binary(modulo),
        "atan2" => Binary(f64::atan2),
        _ => return None,
    })
}

/// Takes the divisor's sign, so that a pattern repeats across zero.
pub(super) fn modulo(value: f64, divisor: f64) -> f64 {
    value - divisor * (value / divisor).floor()
}

/// A picture as a formula in `x` and `y`, from −1 to 1, and the time `t`. `r` and `a` are the radius and the angle.
///
/// ```
/// let formula: common_programs::model::art::Formula = "-x^2 + 2*t".parse()?;
/// assert_eq!(formula.value(3.0, 0.0, 1.0), -7.0);
/// # Ok::<(), common_programs::model::art::FormulaError>(())
/// ```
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
        by_point(&mut |x, y| (self.value_using(&mut stack, x, y, seconds) + 1.0) / 2.0)
    }

    fn value_using(&self, stack: &mut Vec<f64>, x: f64, y: f64, seconds: f64) -> f64 {
        let variables = [x, y, seconds, (x * x + y * y).sqrt(), y.atan2(x)];
        let pop = |stack: &mut Vec<f64>| stack.pop().unwrap_or(f64::NAN);
        for instruction in &self.0 {
            let value = match *instruction {
                Instruction::Number(number) => number,
                Instruction::Variable(index) => variables[index],
                Instruction::Unary(function) => function(pop(stack)),
                Instruction::Binary(function) => {
                    let right = pop(stack);
                    function(pop(stack), right)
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
