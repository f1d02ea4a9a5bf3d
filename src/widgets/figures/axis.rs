//! One axis of a chart, and its labels.

use base::text::grouped;

const MOST_TICKS: f64 = 7.5;
const RAISED_DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

#[derive(Clone, Copy, PartialEq)]
enum Scale {
    Linear,
    Logarithmic,
    Unnumbered,
}

/// On a logarithmic axis, the ends and all values are given as powers of ten.
#[derive(Clone, Copy, PartialEq)]
pub struct Axis {
    pub(super) title: &'static str,
    min: f64,
    max: f64,
    scale: Scale,
}

pub(super) struct Tick {
    pub share: f64,
    pub label: String,
}

impl Axis {
    pub fn linear(title: &'static str, min: f64, max: f64) -> Self {
        Self { title, min, max: max.max(min + 1.0), scale: Scale::Linear }
    }

    pub fn logarithmic(title: &'static str, min: f64, max: f64) -> Self {
        Self { scale: Scale::Logarithmic, ..Self::linear(title, min, max) }
    }

    /// An axis from which no value can be read.
    pub fn unnumbered(title: &'static str, min: f64, max: f64) -> Self {
        Self { scale: Scale::Unnumbered, ..Self::linear(title, min, max) }
    }

    pub(super) fn length(self) -> f64 {
        self.max - self.min
    }

    /// How far along the axis a value is, from 0 to 1.
    pub fn share(self, value: f64) -> f64 {
        (value - self.min) / self.length()
    }

    /// Whole values at a round distance.
    pub(super) fn ticks(self) -> Vec<Tick> {
        if self.scale == Scale::Unnumbered {
            return Vec::new();
        }
        let mut round_distances = (0..12).flat_map(|power| [1, 2, 5].map(|digit| digit * 10i64.pow(power)));
        let distance = round_distances.find(|&distance| distance as f64 * MOST_TICKS >= self.length()).unwrap_or(1);
        let first = (self.min / distance as f64).ceil() as i64;
        let last = (self.max / distance as f64).floor() as i64;
        let values = (first..=last).map(|multiple| multiple * distance);
        values.map(|value| Tick { share: self.share(value as f64), label: self.label(value) }).collect()
    }

    fn label(self, value: i64) -> String {
        match value {
            _ if self.scale == Scale::Linear => grouped(value),
            0..=3 => grouped(10i64.pow(value as u32)),
            _ => {
                let raised = |digit: char| Some(RAISED_DIGITS[digit.to_digit(10)? as usize]);
                "10".chars().chain(value.to_string().chars().filter_map(raised)).collect()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Axis;

    #[test]
    fn ticks_are_round() {
        let labels = |axis: Axis| axis.ticks().into_iter().map(|tick| tick.label).collect::<Vec<_>>().join(" ");
        assert_eq!(labels(Axis::linear("", 21.0, 20_000.0)), "5,000 10,000 15,000 20,000");
        assert_eq!(labels(Axis::logarithmic("", 0.0, 11.0)), "1 100 10⁴ 10⁶ 10⁸ 10¹⁰");
    }
}
