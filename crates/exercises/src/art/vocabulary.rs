//! The names and operators of formulas, and what each stands for.

/// The functions that a formula may call, for showing to its author.
pub const FUNCTION_NAMES: &str = "sin cos tan abs sqrt exp log floor fract sign min max mod atan2";

/// A formula is kept in postfix order, so that working it out needs no recursion.
#[derive(Clone, Copy, Debug)]
pub(super) enum Instruction {
    Number(f64),
    Variable(Variable),
    Unary(fn(f64) -> f64),
    Binary(fn(f64, f64) -> f64),
}

/// What a formula can ask about the point that is being drawn.
#[derive(Clone, Copy, Debug)]
pub(super) enum Variable {
    X,
    Y,
    Time,
    Radius,
    Angle,
}

/// What a name in a formula stands for.
pub(super) fn meaning(name: &str) -> Option<Instruction> {
    Some(match name {
        "x" => Instruction::Variable(Variable::X),
        "y" => Instruction::Variable(Variable::Y),
        "t" => Instruction::Variable(Variable::Time),
        "r" => Instruction::Variable(Variable::Radius),
        "a" => Instruction::Variable(Variable::Angle),
        "pi" => Instruction::Number(std::f64::consts::PI),
        "e" => Instruction::Number(std::f64::consts::E),
        "sin" => Instruction::Unary(f64::sin),
        "cos" => Instruction::Unary(f64::cos),
        "tan" => Instruction::Unary(f64::tan),
        "abs" => Instruction::Unary(f64::abs),
        "sqrt" => Instruction::Unary(f64::sqrt),
        "exp" => Instruction::Unary(f64::exp),
        "log" => Instruction::Unary(f64::ln),
        "floor" => Instruction::Unary(f64::floor),
        "fract" => Instruction::Unary(|value| value - value.floor()),
        "sign" => Instruction::Unary(|value| if value == 0.0 { 0.0 } else { value.signum() }),
        "min" => Instruction::Binary(f64::min),
        "max" => Instruction::Binary(f64::max),
        "mod" => Instruction::Binary(modulo),
        "atan2" => Instruction::Binary(f64::atan2),
        _ => return None,
    })
}

/// Takes the divisor's sign, so that a pattern repeats across zero.
fn modulo(value: f64, divisor: f64) -> f64 {
    value - divisor * (value / divisor).floor()
}

/// How tightly an operator holds its values, from the loosest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Binding {
    /// Looser than any operator: a whole formula, or what stands in brackets.
    Whole,
    Comparison,
    Sum,
    Product,
    /// Looser than a power, so that `-x^2` is `-(x^2)`.
    Sign,
    Power,
}

/// A symbol that stands between two values.
pub(super) struct Operator {
    pub(super) binding: Binding,
    pub(super) apply: fn(f64, f64) -> f64,
}

pub(super) fn operator(symbol: char) -> Option<Operator> {
    Some(match symbol {
        '<' => Operator { binding: Binding::Comparison, apply: |left, right| f64::from(left < right) },
        '>' => Operator { binding: Binding::Comparison, apply: |left, right| f64::from(left > right) },
        '+' => Operator { binding: Binding::Sum, apply: |left, right| left + right },
        '-' | '−' => Operator { binding: Binding::Sum, apply: |left, right| left - right },
        '*' | '×' | '·' => Operator { binding: Binding::Product, apply: |left, right| left * right },
        '/' => Operator { binding: Binding::Product, apply: |left, right| left / right },
        '%' => Operator { binding: Binding::Product, apply: modulo },
        '^' => Operator { binding: Binding::Power, apply: f64::powf },
        _ => return None,
    })
}
