//! The formula that is being written, and the user's earlier ones.

use base::address::AddressReader;
use base::params::Params;
use base::shared::Shared;
use exercises::art::{Formula, FormulaError};

const MOST_SET_ASIDE: usize = 10;

pub struct Example {
    pub title: &'static str,
    pub text: &'static str,
}

pub const FIRST_FORMULA: &str = "sin(12*r - 3*a - 2*t)";
pub const EXAMPLES: [Example; 5] = [
    Example { title: "Spiral", text: FIRST_FORMULA },
    Example { title: "Waves", text: "sin(9*y + 2*sin(4*x + t))" },
    Example { title: "Plasma", text: "(sin(5*x + t) + sin(6*y - t) + sin(9*r)) / 2" },
    Example { title: "Chess", text: "sign(sin(9*x + t) * sin(9*y))" },
    Example { title: "Heart", text: "(9 + 2*sin(5*t)) * (0.5 - x^2 - (y + 0.2 - 0.7*sqrt(abs(x)))^2)" },
];

pub struct Studio {
    pub text: Shared<str>,
    pub mistake: Option<FormulaError>,
    /// The last formula that had no mistake. It keeps the picture from flickering between two keystrokes.
    drawn: Option<Formula>,
    /// The user's own formulas that a button has replaced, the latest first.
    pub set_aside: Vec<Shared<str>>,
}

fn is_own(text: &str) -> bool {
    !text.trim().is_empty() && EXAMPLES.iter().all(|example| example.text != text)
}

fn numbered<'a>(formulas: impl IntoIterator<Item = &'a Shared<str>>) -> Params {
    (0..).zip(formulas).fold(Params::default(), |params, (index, text)| params.with(&format!("own-{index}"), &text.0))
}

impl Studio {
    pub fn read(address: &AddressReader) -> Self {
        let mut studio = Self { text: "".into(), mistake: None, drawn: None, set_aside: Vec::new() };
        studio.edit(address.text("formula").as_deref().unwrap_or(FIRST_FORMULA).into());
        studio.recall(&address.params);
        studio
    }

    /// Sets aside those of these formulas that it does not have.
    pub fn recall(&mut self, formulas: &Params) {
        for own in (0..=MOST_SET_ASIDE).filter_map(|index| formulas.get(&format!("own-{index}"))) {
            if *own != *self.text && self.set_aside.iter().all(|known| **known != *own) {
                self.set_aside.push(own.into());
            }
        }
        self.set_aside.truncate(MOST_SET_ASIDE);
    }

    pub fn set_aside_params(&self) -> Params {
        numbered(&self.set_aside)
    }

    /// All the user's own formulas, with the one that is being written.
    pub fn own_params(&self) -> Params {
        numbered([&self.text].into_iter().filter(|text| is_own(text)).chain(&self.set_aside))
    }

    pub fn edit(&mut self, text: Shared<str>) {
        match text.parse() {
            Ok(formula) => {
                self.drawn = Some(formula);
                self.mistake = None;
            }
            Err(mistake) => self.mistake = Some(mistake),
        }
        self.text = text;
    }

    /// Puts an example or an earlier formula in the place of this one, which is set aside if it is the user's own.
    pub fn replace(&mut self, text: Shared<str>) {
        let old = self.text.clone();
        self.set_aside.retain(|own| **own != *text && **own != *old);
        if is_own(&old) {
            self.set_aside.insert(0, old);
            self.set_aside.truncate(MOST_SET_ASIDE);
        }
        self.edit(text);
    }

    pub fn frame(&self, seconds: f64) -> String {
        self.drawn.as_ref().map(|formula| formula.frame(seconds)).unwrap_or_default()
    }
}
