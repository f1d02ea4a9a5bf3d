use super::formula::EXAMPLES;
use crate::browser::dom::prefers_reduced_motion;
use crate::browser::params::Params;
use crate::old_widgets::{AddressReader, Animation, Command, Link, Shared, Stepper};
use common_programs::model::InputError;
use common_programs::model::art::{Decoration, Formula, FormulaError, GALLERY, MAX_LEVELS, Triforce};
use common_programs::model::text::listed;

pub const STEP_SECONDS: f64 = 0.25;

#[derive(Clone, Copy, PartialEq)]
pub enum Exhibit {
    Triforce,
    /// An index into the gallery.
    Piece(usize),
    Formula,
}

impl Exhibit {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Triforce].into_iter().chain((0..GALLERY.len()).map(Self::Piece)).chain([Self::Formula])
    }

    fn name_and_title(self) -> (&'static str, &'static str) {
        match self {
            Self::Triforce => ("triforce", "Triforce"),
            Self::Piece(index) => (GALLERY[index].name, GALLERY[index].title),
            Self::Formula => ("formula", "Make your own"),
        }
    }

    pub fn title(self) -> &'static str {
        self.name_and_title().1
    }

    fn from_name(text: &str) -> Result<Self, InputError> {
        let names: Vec<String> = Self::all().map(|exhibit| exhibit.name_and_title().0.into()).collect();
        Self::all()
            .find(|exhibit| exhibit.name_and_title().0 == text)
            .ok_or_else(|| InputError::new(format!("The pieces are {}.", listed(&names, "and"))))
    }

    fn knobs(self) -> &'static [common_programs::model::art::Knob] {
        if let Self::Piece(index) = self { GALLERY[index].knobs } else { &[] }
    }
}

pub struct State {
    pub exhibit: Exhibit,
    pub triforce: Triforce,
    pub decoration: Decoration,
    /// The rows that the lesson has drawn. At 0 the finished picture is shown.
    pub lesson: Stepper,
    pub knobs: Vec<i64>,
    pub seconds: f64,
    pub is_playing: bool,
    pub formula_text: Shared<str>,
    /// The last formula that had no mistake.
    formula: Option<Formula>,
    pub mistake: Option<FormulaError>,
    pub problems: Vec<String>,
}

impl State {
    pub fn open(mut address: AddressReader) -> Self {
        let implied = if address.params.get("formula").is_some() { Exhibit::Formula } else { Exhibit::Triforce };
        let exhibit = address.read("piece", Exhibit::from_name).unwrap_or(implied);
        let triforce: Triforce = address.read("size", str::parse).unwrap_or_default();
        let mut decoration = Decoration::default();
        (decoration.upright, decoration.outline) = (address.flag("upright"), address.flag("outline"));
        decoration.levels = address.number("levels", 1..=MAX_LEVELS.into()).unwrap_or(1) as u32;
        decoration.fill = address.read("fill", str::parse).unwrap_or(decoration.fill);
        let mut state = Self {
            exhibit,
            triforce,
            decoration,
            lesson: Stepper::at(address.number("row", 0..=2 * triforce.size() as i64).unwrap_or(0) as usize),
            knobs: exhibit
                .knobs()
                .iter()
                .map(|knob| address.number(knob.name, knob.min..=knob.max).unwrap_or(knob.default))
                .collect(),
            seconds: address.number("ms", 0..=1_000_000_000_000).unwrap_or(0) as f64 / 1000.0,
            is_playing: false,
            formula_text: EXAMPLES[0].1.into(),
            formula: EXAMPLES[0].1.parse().ok(),
            mistake: None,
            problems: std::mem::take(&mut address.problems),
        };
        if let Some(text) = address.text("formula") {
            state.type_formula(&text);
        }
        state
    }

    pub fn link(&self) -> Link {
        let params = Params::default().with("piece", &self.exhibit.name_and_title().0);
        let timed = |params: Params| Link::of(params.unless("ms", &((self.seconds * 1000.0).round() as u64), "0"));
        let link = match self.exhibit {
            Exhibit::Triforce => Link::of(
                params
                    .with("size", &self.triforce.size())
                    .flag("upright", self.decoration.upright)
                    .flag("outline", self.decoration.outline)
                    .unless("levels", &self.decoration.levels, "1")
                    .unless("fill", &self.decoration.fill, "#")
                    .unless("row", &self.lesson.step, "0"),
            ),
            Exhibit::Piece(_) => timed(
                self.exhibit
                    .knobs()
                    .iter()
                    .zip(&self.knobs)
                    .fold(params, |params, (knob, value)| params.with(knob.name, value)),
            ),
            Exhibit::Formula => timed(params).with_text("formula", &self.formula_text, EXAMPLES[0].1),
        };
        Link { is_moving: self.is_playing, ..link }
    }

    pub fn picture(&self) -> Shared<str> {
        let text = match self.exhibit {
            Exhibit::Triforce if self.lesson.step > 0 => self.triforce.to_string(),
            Exhibit::Triforce => self.triforce.decorated(&self.decoration),
            Exhibit::Piece(index) => GALLERY[index].frame(&self.knobs, self.seconds),
            Exhibit::Formula => self.formula.as_ref().map(|formula| formula.frame(self.seconds)).unwrap_or_default(),
        };
        Shared(text.into())
    }

    pub fn show(&mut self, exhibit: Exhibit, starts_playing: bool) {
        self.knobs = exhibit.knobs().iter().map(|knob| knob.default).collect();
        self.exhibit = exhibit;
        self.seconds = 0.0;
        self.lesson = Stepper::at(0);
        self.is_playing = starts_playing && exhibit != Exhibit::Triforce;
    }

    pub fn obey(&mut self, command: Command) {
        self.is_playing = command == Command::PlayOrPause && !self.is_playing;
        self.seconds = match command {
            Command::Restart => 0.0,
            Command::Back => (self.seconds - STEP_SECONDS).max(0.0),
            // A link holds whole milliseconds, and must give the very frame that is on screen.
            Command::PlayOrPause => (self.seconds * 1000.0).round() / 1000.0,
            Command::Forward => self.seconds + STEP_SECONDS,
        };
    }

    pub fn resize(&mut self, triforce: Triforce) {
        (self.triforce, self.lesson) = (triforce, Stepper::at(0));
    }

    pub fn type_formula(&mut self, text: &str) {
        self.formula_text = text.into();
        self.mistake = text.parse().map(|formula| self.formula = Some(formula)).err();
    }
}

impl Animation for State {
    fn is_moving(&self) -> bool {
        self.is_playing && !prefers_reduced_motion()
    }

    /// Once a second keeps the link that Share gives close enough.
    fn tick(&mut self, seconds: f64) -> bool {
        let whole_seconds = self.seconds.floor();
        self.seconds += seconds;
        self.seconds.floor() != whole_seconds
    }
}
