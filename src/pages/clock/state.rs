//! The clock on the page: how it is built, how far it has run, and how it is shown.

use super::playhead::Playhead;
use super::question::Question;
use super::speed::Speed;
use super::sweep_range::SweepRange;
use super::view::{Speeds, View};
use crate::hooks::address::PageAddress;
use crate::hooks::code::{ReadsCode, WritesCode};
use crate::hooks::playback::Command;
use crate::hooks::store::Redraw;
use crate::widgets::stages::clock::moment::Moment;
use base::InputError;
use base::address::AddressReader;
use base::names::NamedVariant;
use base::params::Params;
use base::shared::Shared;
use base::text::{joined, whole_number};
use exercises::clock::{
    Cascade, MAX_MARBLES, MAX_MINUTE, MINUTES_PER_CYCLE, Marble, Mechanism, Setup, Timeline, Trays, Trip, Unit,
};
use teaching::code::{Notation, Trace, clock};

const USUAL_MARBLES: u32 = 27;

/// The class's guess at the order of return.
#[derive(Default)]
struct Prediction {
    /// The step at which it was asked for.
    step: u64,
    marbles: Vec<Marble>,
}

pub struct State {
    pub playhead: Playhead,
    view: View,
    speeds: Speeds,
    predicts: bool,
    prediction: Prediction,
    pub unit: Unit,
    code: Option<Notation>,
    pub sweep: SweepRange,
    pub hides_answer: bool,
    pub followed: Option<Marble>,
    /// The trays that the user had typed before a well-known clock took their place.
    pub own_trays: Option<Trays>,
    /// How many marbles the order check has been stepped through.
    pub checked: usize,
    pub problems: Vec<String>,
}

fn read_setup(address: &mut AddressReader) -> Setup {
    let mechanism = Mechanism {
        trays: address.read("trays", str::parse).unwrap_or_else(Trays::course),
        trip: address.named("trip").unwrap_or(Trip::Last),
        cascade: address.named("cascade").unwrap_or(Cascade::Down),
    };
    let setup = address.read("marbles", |text| Setup::parse(text, mechanism.clone()));
    setup.unwrap_or_else(|| Setup::nearest(USUAL_MARBLES, mechanism))
}

fn read_step(address: &mut AddressReader, timeline: &Timeline) -> u64 {
    let minute = address.number("minute", 0..=MAX_MINUTE as i64).unwrap_or(0) as u64;
    let (start, end) = (timeline.step_at(minute), timeline.step_at(minute + 1));
    let last_operation = (end - start).saturating_sub(1);
    start + address.number("operation", 0..=last_operation as i64).unwrap_or(0) as u64
}

/// Beside the code, a step goes from one line to the next.
fn usual_unit(code: Option<Notation>) -> Unit {
    if code.is_some() { Unit::Operation } else { Unit::Minute }
}

impl State {
    pub fn open(mut address: AddressReader) -> Self {
        let setup = read_setup(&mut address);
        let timeline = Timeline::new(setup.clone());
        let step = read_step(&mut address, &timeline);
        let view = address.named("view").unwrap_or(View::Machine);
        let guess = address.text("prediction").unwrap_or_default();
        let code = address.code();
        let mut state = Self {
            playhead: Playhead::new(Shared::new(timeline), step),
            view,
            speeds: Speeds::read(&mut address, view),
            predicts: address.flag("predict"),
            prediction: Prediction { step, marbles: guess.split(' ').filter_map(|word| word.parse().ok()).collect() },
            unit: address.named("unit").unwrap_or(usual_unit(code)),
            code,
            sweep: SweepRange::read(&mut address, &setup.mechanism().trays),
            hides_answer: address.flag("hide"),
            followed: address.number("follow", 1..=setup.marbles().into()).map(|marble| marble as Marble),
            own_trays: address.read("own-trays", str::parse),
            checked: address.number("checked", 0..=MAX_MARBLES.into()).unwrap_or(0) as usize,
            problems: address.problems,
        };
        state.fit_playhead_to_view();
        state
    }

    fn setup_params(&self) -> Params {
        let (setup, mechanism) = (self.timeline().setup(), self.timeline().setup().mechanism());
        Params::default()
            .with("marbles", &setup.marbles())
            .unless("trays", &mechanism.trays, "4,2,3,11")
            .unless("trip", &mechanism.trip.name(), "last")
            .unless("cascade", &mechanism.cascade.name(), "down")
    }

    fn view_params(&self, view: View) -> Params {
        let params = Params::default()
            .unless("view", &view.name(), "machine")
            .with_code(self.code)
            .unless("unit", &self.unit.name(), usual_unit(self.code).name())
            .and(&self.speeds.params(view))
            .flag("predict", self.predicts)
            .flag("hide", self.hides_answer);
        let tells_sweep = view == View::Sweep || !self.sweep.is_usual(self.trays());
        if tells_sweep { params.and(&self.sweep.params()) } else { params }
    }

    /// What opens this clock at its start in the machine's view, with the lesson's settings as they are.
    pub fn machine_params(&self) -> Params {
        self.setup_params().and(&self.view_params(View::Machine))
    }

    pub fn link(&self) -> PageAddress {
        let shown = self.view_params(self.view).unless("follow", &self.followed.unwrap_or(0), "0");
        let operation = self.playhead.resting_step() - self.timeline().step_at(self.minute());
        let position = Params::default().unless("minute", &self.minute(), "0").unless("operation", &operation, "0");
        let mut link = PageAddress::of(self.setup_params().and(&shown)).at(position, self.playhead.is_playing());
        // An address reads best as which clock, when, and only then how it is shown.
        link.params = link.params.and(&shown);
        link.private = Params::default()
            .unless("prediction", &joined(self.guess(), " "), "")
            .unless("own-trays", &self.own_trays.as_ref().map(Trays::to_string).unwrap_or_default(), "")
            .unless("checked", &self.checked, "0");
        link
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

    pub fn view(&self) -> View {
        self.view
    }

    pub fn show(&mut self, view: View) {
        self.playhead.jump(self.playhead.resting_step());
        self.view = view;
        self.fit_playhead_to_view();
    }

    pub fn code(&self) -> Option<Notation> {
        self.code
    }

    pub fn show_code(&mut self, code: Option<Notation>) {
        if self.unit == usual_unit(self.code) {
            self.unit = usual_unit(code);
        }
        self.code = code;
    }

    /// The program at the moment that the picture shows, unless the code is hidden.
    pub fn trace(&self, moment: &Moment) -> Option<Trace> {
        self.code?;
        let (timeline, playhead) = (self.timeline(), &self.playhead);
        Some(match self.view {
            _ if playhead.outruns_lines() => clock::racing(timeline, timeline.minute_at(moment.begun())),
            View::Machine => clock::after_operations(timeline, moment.begun()),
            View::Orbits | View::Sweep => clock::after_minutes(timeline, self.minute()),
        })
    }

    pub fn choose_speed(&mut self, speed: Speed) {
        self.speeds.set(self.view, speed);
        self.fit_playhead_to_view();
    }

    pub fn predicts(&self) -> bool {
        self.predicts
    }

    pub fn set_predicting(&mut self, predicts: bool) {
        self.predicts = predicts;
        self.fit_playhead_to_view();
    }

    /// Only the machine has trays to ask about.
    fn fit_playhead_to_view(&mut self) {
        self.playhead.speed = self.speeds.of(self.view);
        self.playhead.stops_before_tips = self.predicts && self.view == View::Machine;
    }

    pub fn obey(&mut self, command: Command) {
        let (timeline, step) = (self.timeline().clone(), self.playhead.step());
        match (command, self.view) {
            (Command::Restart, _) => self.playhead.jump(0),
            (Command::PlayOrPause, _) => self.playhead.play_or_pause(),
            (Command::Back, View::Orbits) => self.playhead.jump(timeline.back(step, Unit::Cycle)),
            (Command::Forward, View::Orbits) => self.playhead.jump(timeline.forward(step, Unit::Cycle)),
            (Command::Back, _) => self.playhead.back(self.unit),
            (Command::Forward, _) => self.playhead.forward(self.unit),
        }
    }

    /// The words around the picture change only from one operation to the next.
    pub fn tick(&mut self, seconds: f64) -> Redraw {
        let shown = self.playhead.shown_step();
        self.playhead.tick(seconds);
        let is_same_operation = self.playhead.shown_step() == shown && self.playhead.needs_frames();
        if is_same_operation { Redraw::Picture } else { Redraw::Page }
    }

    fn guess(&self) -> &[Marble] {
        if self.prediction.step == self.playhead.step() { &self.prediction.marbles } else { &[] }
    }

    /// What to ask, once the clock has come to rest before a tray that tips.
    pub fn question(&self) -> Option<Question> {
        let step = self.playhead.step();
        let tray = self.playhead.tray_to_predict(step).filter(|_| !self.playhead.needs_frames())?;
        Some(Question::new(self.timeline(), step, tray, self.guess()))
    }

    pub fn pick(&mut self, marble: Marble) {
        if let Some(question) = self.question() {
            self.prediction = Prediction { step: self.playhead.step(), marbles: question.guess_after(marble) };
        }
    }

    pub fn follow_or_let_go(&mut self, marble: Marble) {
        self.followed = if self.followed == Some(marble) { None } else { Some(marble) };
    }

    pub fn type_followed(&mut self, text: String) -> Result<(), InputError> {
        let marbles = 1..=self.timeline().setup().marbles().into();
        self.followed =
            if text.trim().is_empty() { None } else { Some(whole_number(&text, "The marble", marbles)? as Marble) };
        Ok(())
    }

    pub fn type_marbles(&mut self, text: String) -> Result<(), InputError> {
        self.rebuild(Setup::parse(&text, self.timeline().setup().mechanism().clone())?);
        Ok(())
    }

    pub fn type_minute(&mut self, text: String) -> Result<(), InputError> {
        let minute = whole_number(&text, "The minute", 0..=MAX_MINUTE as i64)?;
        self.playhead.jump(self.timeline().step_at(minute as u64));
        Ok(())
    }

    pub fn type_from(&mut self, text: String) -> Result<(), InputError> {
        self.sweep.from = SweepRange::parse_end(&text, self.trays())?;
        Ok(())
    }

    pub fn type_to(&mut self, text: String) -> Result<(), InputError> {
        self.sweep.to = SweepRange::parse_end(&text, self.trays())?;
        Ok(())
    }

    fn trays(&self) -> &Trays {
        &self.timeline().setup().mechanism().trays
    }

    /// Adds marbles if the new trays need more.
    pub fn change_mechanism(&mut self, mechanism: Mechanism) {
        let is_well_known = |trays: &Trays| [Trays::course(), Trays::icpc()].contains(trays);
        if is_well_known(&mechanism.trays) && !is_well_known(self.trays()) {
            self.own_trays = Some(self.trays().clone());
        }
        self.sweep = self.sweep.moved(self.trays(), &mechanism.trays);
        self.rebuild(Setup::nearest(self.timeline().setup().marbles(), mechanism));
    }

    fn rebuild(&mut self, setup: Setup) {
        let minute = self.minute();
        self.followed = self.followed.filter(|&marble| marble <= setup.marbles());
        self.prediction = Prediction::default();
        self.playhead.timeline = Shared::new(Timeline::new(setup));
        self.playhead.jump(self.timeline().step_at(minute));
    }
}
