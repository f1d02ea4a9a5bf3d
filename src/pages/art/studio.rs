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

impl Studio {
    pub fn read(address: &AddressReader) -> Self {
        let own = (0..MOST_SET_ASIDE).filter_map(|index| address.text(&format!("own-{index}")));
        let set_aside = own.map(|text| text.as_str().into()).collect();
        let mut studio = Self { text: "".into(), mistake: None, drawn: None, set_aside };
        studio.edit(address.text("formula").as_deref().unwrap_or(FIRST_FORMULA).into());
        studio
    }

    pub fn set_aside_params(&self) -> Params {
        let mut params = Params::default();
        for (index, text) in self.set_aside.iter().enumerate() {
            params = params.with(&format!("own-{index}"), &text.0);
        }
        params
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
        if !old.trim().is_empty() && EXAMPLES.iter().all(|example| *example.text != *old) {
            self.set_aside.insert(0, old);
            self.set_aside.truncate(MOST_SET_ASIDE);
        }
        self.edit(text);
    }

    pub fn frame(&self, seconds: f64) -> String {
        self.drawn.as_ref().map(|formula| formula.frame(seconds)).unwrap_or_default()
    }
}
