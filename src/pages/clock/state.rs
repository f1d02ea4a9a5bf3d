use super::playhead::{Playhead, Speed};
use crate::browser::params::Params;
use crate::old_widgets::{AddressReader, Animation, Command, Link, Shared};
use common_programs::model::InputError;
use common_programs::model::clock::*;
use common_programs::model::names::NamedVariant;
use common_programs::model::text::whole_number;
use strum::{IntoStaticStr, VariantArray};

const DEFAULT_MARBLES: u32 = 27;
const DEFAULT_SWEEP_LENGTH: u32 = 179;

#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum View {
    Machine,
    Orbits,
    Sweep,
}

pub struct State {
    pub playhead: Playhead,
    pub view: View,
    pub unit: Unit,
    pub sweep: (u32, u32),
    pub hides_answer: bool,
    pub followed: Option<Marble>,
    /// The class's guess at the order of return, with the step that it is for.
    pub prediction: (u64, Vec<Marble>),
    pub problems: Vec<String>,
}

/// The rings move only once a cycle.
fn default_speed(view: View) -> Speed {
    if view == View::Orbits { Speed::Cycles } else { Speed::Steady }
}

fn timeline_of(setup: Setup) -> Shared<Timeline> {
    Shared(Timeline::new(setup).into())
}

impl State {
    pub fn open(mut address: AddressReader) -> Self {
        let mechanism = Mechanism {
            trays: address.read("trays", str::parse).unwrap_or_else(Trays::course),
            trip: address.named("trip").unwrap_or(Trip::Last),
            cascade: address.named("cascade").unwrap_or(Cascade::Down),
        };
        let fewest = mechanism.trays.fewest_marbles();
        let setup = address.read("marbles", |text| Setup::parse(text, mechanism.clone()));
        let timeline = timeline_of(setup.unwrap_or_else(|| Setup::nearest(DEFAULT_MARBLES, mechanism)));
        let minute = address.number("minute", 0..=MAX_MINUTE as i64).unwrap_or(0) as u64;
        let (start, end) = (timeline.step_at(minute), timeline.step_at(minute + 1));
        let step = start + address.number("operation", 0..=(end - start).saturating_sub(1) as i64).unwrap_or(0) as u64;
        let from = address.number("from", fewest.into()..=MAX_SWEEP_MARBLES.into()).map_or(fewest, |from| from as u32);
        let to = address.number("to", from.into()..=MAX_SWEEP_MARBLES.into()).map(|to| to as u32);
        let followed = address.number("follow", 1..=timeline.setup().marbles().into()).map(|marble| marble as Marble);
        let mut playhead = Playhead::new(timeline, step);
        let view = address.named("view").unwrap_or(View::Machine);
        playhead.speed = address.named("speed").unwrap_or(default_speed(view));
        playhead.stops_before_tips = address.flag("predict");
        Self {
            playhead,
            view,
            unit: address.named("unit").unwrap_or(Unit::Minute),
            sweep: (from, to.unwrap_or(MAX_SWEEP_MARBLES.min(from + DEFAULT_SWEEP_LENGTH))),
            hides_answer: address.flag("hide"),
            followed,
            prediction: (0, Vec::new()),
            problems: address.problems,
        }
    }

    pub fn link(&self) -> Link {
        let (setup, step) = (self.timeline().setup(), self.playhead.resting_step());
        let mut params = mechanism_params(setup.marbles(), setup.mechanism())
            .unless("minute", &self.minute(), "0")
            .unless("operation", &(step - self.timeline().step_at(self.minute())), "0")
            .unless("view", &self.view.name(), "machine")
            .unless("unit", &self.unit.name(), "minute")
            .unless("speed", &self.playhead.speed.name(), default_speed(self.view).name())
            .flag("predict", self.playhead.stops_before_tips)
            .flag("hide", self.hides_answer)
            .unless("follow", &self.followed.unwrap_or(0), "0");
        if self.view == View::Sweep {
            params = params.with("from", &self.sweep.0.min(self.sweep.1)).with("to", &self.sweep.0.max(self.sweep.1));
        }
        Link { is_moving: self.playhead.is_playing(), ..Link::of(params) }
    }

    pub fn timeline(&self) -> &Shared<Timeline> {
        &self.playhead.timeline
    }

    pub fn minute(&self) -> u64 {
        self.timeline().minute_at(self.playhead.step())
    }

    /// The whole cycles that have passed.
    pub fn cycle(&self) -> u64 {
        self.minute() / u64::from(MINUTES_PER_CYCLE)
    }

    pub fn show(&mut self, view: View) {
        self.playhead.jump(self.playhead.resting_step());
        self.playhead.speed = default_speed(view);
        self.view = view;
    }

    pub fn obey(&mut self, command: Command) {
        let unit = if self.view == View::Orbits { Unit::Cycle } else { self.unit };
        match command {
            Command::Restart => self.playhead.jump(0),
            Command::Back => self.playhead.back(unit),
            Command::PlayOrPause => self.playhead.play_or_pause(),
            Command::Forward if self.view == View::Orbits => {
                self.playhead.jump(self.timeline().forward(self.playhead.step(), unit))
            }
            Command::Forward => self.playhead.forward(unit),
        }
    }

    pub fn type_marbles(&mut self, text: String) -> Result<(), InputError> {
        Setup::parse(&text, self.timeline().setup().mechanism().clone()).map(|setup| self.rebuild(setup))
    }

    pub fn type_minute(&mut self, text: String) -> Result<(), InputError> {
        let minute = whole_number(&text, "The minute", 0..=MAX_MINUTE as i64)?;
        self.playhead.jump(self.timeline().step_at(minute as u64));
        Ok(())
    }

    /// Adds marbles if the new trays need more.
    pub fn change_mechanism(&mut self, change: &dyn Fn(&mut Mechanism)) {
        let mut mechanism = self.timeline().setup().mechanism().clone();
        change(&mut mechanism);
        let fewest = mechanism.trays.fewest_marbles();
        self.sweep = (self.sweep.0.max(fewest), self.sweep.1.max(fewest));
        self.rebuild(Setup::nearest(self.timeline().setup().marbles(), mechanism));
    }

    fn rebuild(&mut self, setup: Setup) {
        let minute = self.minute();
        self.followed = self.followed.filter(|&marble| marble <= setup.marbles());
        self.prediction.1.clear();
        self.playhead.timeline = timeline_of(setup);
        self.playhead.jump(self.timeline().step_at(minute));
    }
}

impl Animation for State {
    fn is_moving(&self) -> bool {
        self.playhead.needs_frames()
    }

    fn tick(&mut self, seconds: f64) -> bool {
        let shown = self.playhead.shown_step();
        self.playhead.tick(seconds);
        self.playhead.shown_step() != shown
    }
}

pub fn mechanism_params(marbles: u32, mechanism: &Mechanism) -> Params {
    Params::default()
        .with("marbles", &marbles)
        .unless("trays", &mechanism.trays, "4,2,3,11")
        .unless("trip", &mechanism.trip.name(), "last")
        .unless("cascade", &mechanism.cascade.name(), "down")
}
