//! Where the clock is, and how the picture catches up with that.

use super::speed::Speed;
use crate::widgets::stages::clock::moment::Moment;
use base::shared::Shared;
use exercises::clock::{MAX_MINUTE, Timeline, Unit};

const MINUTES_PER_DAY: u64 = 1440;
const STEP_OPERATIONS_PER_SECOND: f64 = 1.5;
/// However long a step is, the picture has caught up after this long.
const LONGEST_STEP_SECONDS: f64 = 2.5;
/// Faster than this, a lit line would only flicker.
const MOST_LINES_PER_SECOND: f64 = 8.0;
const SETTLE_SECONDS: f64 = 0.2;
/// In real time, a minute's operations are over after this long.
const LONGEST_REAL_MINUTE_SECONDS: f64 = 30.0;

/// The position changes at once, so that the address and the text are never behind. Only the picture lags.
pub struct Playhead {
    pub timeline: Shared<Timeline>,
    pub speed: Speed,
    pub stops_before_tips: bool,
    step: u64,
    /// How many operations the picture is behind `step`; negative after a step back.
    lag: f64,
    catch_up_per_second: f64,
    is_playing: bool,
}

impl Playhead {
    pub fn new(timeline: Shared<Timeline>, step: u64) -> Self {
        Self {
            timeline,
            speed: Speed::Steady,
            stops_before_tips: false,
            step,
            lag: 0.0,
            catch_up_per_second: 1.0,
            is_playing: false,
        }
    }

    pub fn step(&self) -> u64 {
        self.step
    }

    /// The step to write down: in fast play, the start of the minute.
    pub fn resting_step(&self) -> u64 {
        if self.is_playing && self.speed.moves_by_minutes() {
            self.timeline.step_at(self.timeline.minute_at(self.step))
        } else {
            self.step
        }
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn keeps_real_time(&self) -> bool {
        self.is_playing && self.speed == Speed::RealTime
    }

    pub fn needs_frames(&self) -> bool {
        self.lag != 0.0 || (self.is_playing && self.speed != Speed::RealTime)
    }

    pub fn outruns_lines(&self) -> bool {
        if self.is_playing && self.speed != Speed::RealTime {
            self.speed.operations_per_second(self.timeline.operations_per_cycle()) > MOST_LINES_PER_SECOND
        } else {
            self.lag.abs() > 1.0 && self.catch_up_per_second > MOST_LINES_PER_SECOND
        }
    }

    pub fn jump(&mut self, step: u64) {
        self.step = step;
        self.lag = 0.0;
        self.is_playing = false;
    }

    pub fn forward(&mut self, unit: Unit) {
        let target = self.timeline.forward(self.step, unit);
        self.is_playing = false;
        self.glide(self.first_tip_by(target).unwrap_or(target), LONGEST_STEP_SECONDS);
    }

    pub fn back(&mut self, unit: Unit) {
        self.is_playing = false;
        self.glide(self.timeline.back(self.step, unit), LONGEST_STEP_SECONDS);
    }

    pub fn play_or_pause(&mut self) {
        self.is_playing = !self.is_playing;
        if !self.is_playing {
            let minute_end = self.timeline.forward(self.step.saturating_sub(1), Unit::Minute);
            let target = if self.speed.moves_by_minutes() && self.step > 0 { minute_end } else { self.step };
            self.glide(self.first_tip_by(target).unwrap_or(target), SETTLE_SECONDS);
            self.catch_up_per_second = self.catch_up_per_second.max(1.0 / SETTLE_SECONDS);
        }
    }

    pub fn tick(&mut self, seconds: f64) {
        if !self.is_playing || self.speed == Speed::RealTime {
            self.lag = (self.lag.abs() - self.catch_up_per_second * seconds).max(0.0).copysign(self.lag);
            return;
        }
        self.lag -= seconds * self.speed.operations_per_second(self.timeline.operations_per_cycle());
        let last = self.timeline.step_at(MAX_MINUTE);
        let operations_due = (-self.lag).max(0.0).ceil() as u64;
        let target = last.min(self.step + operations_due);
        match self.first_tip_by(target).or((target == last).then_some(last)) {
            Some(stop) => {
                self.is_playing = false;
                self.lag = self.lag.max(-((stop - self.step) as f64));
                self.glide(stop, LONGEST_STEP_SECONDS);
            }
            None => {
                self.lag += (target - self.step) as f64;
                self.step = target;
            }
        }
    }

    pub fn shows_time(&self, minute_of_day: u64) -> bool {
        self.timeline.minute_at(self.step) % MINUTES_PER_DAY == minute_of_day
    }

    /// Shows the wall clock's time: by rolling to it if it is the next minute, and else by setting the clock.
    pub fn keep_time(&mut self, minute_of_day: u64) {
        let minute = self.timeline.minute_at(self.step);
        if (minute + 1) % MINUTES_PER_DAY == minute_of_day {
            self.glide(self.timeline.step_at(minute + 1), LONGEST_REAL_MINUTE_SECONDS);
        } else {
            self.step = self.timeline.step_at(minute - minute % MINUTES_PER_DAY + minute_of_day);
            self.lag = 0.0;
        }
    }

    fn glide(&mut self, target: u64, most_seconds: f64) {
        self.lag += (target as i64 - self.step as i64) as f64;
        self.step = target;
        self.catch_up_per_second = (self.lag.abs() / most_seconds).max(STEP_OPERATIONS_PER_SECOND);
    }

    fn first_tip_by(&self, target: u64) -> Option<u64> {
        if !self.stops_before_tips {
            return None;
        }
        (self.step + 1..=target).find(|&step| self.tray_to_predict(step).is_some())
    }

    /// The tray that is about to tip, unless it holds one marble and so leaves nothing to guess.
    pub fn tray_to_predict(&self, step: u64) -> Option<usize> {
        let capacities = self.timeline.setup().mechanism().trays.capacities();
        self.timeline.tray_about_to_tip(step).filter(|&tray| self.stops_before_tips && capacities[tray] > 1)
    }

    /// The step that the picture is on its way to.
    pub fn shown_step(&self) -> u64 {
        self.step.saturating_add_signed(-(self.lag.floor() as i64))
    }

    /// With reduced motion, the picture is always at the position itself.
    pub fn moment(&self, reduces_motion: bool) -> Moment {
        let lag = if reduces_motion { 0.0 } else { self.lag };
        match self.step.checked_add_signed(-(lag.floor() as i64) - 1) {
            Some(step) => Moment::new(&self.timeline, step, 1.0 - (lag - lag.floor())),
            None => Moment::new(&self.timeline, 0, 0.0),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Playhead, Shared, Speed, Timeline, Unit};
    use exercises::clock::{Mechanism, Setup};

    fn playhead() -> Playhead {
        Playhead::new(Shared::new(Timeline::new(Setup::nearest(27, Mechanism::default()))), 0)
    }

    #[test]
    fn a_step_counts_at_once_and_the_picture_follows() {
        let mut playhead = playhead();
        playhead.forward(Unit::Minute);
        playhead.tick(1.0);
        let moment = playhead.moment(false);
        assert_eq!((playhead.step(), moment.step, moment.progress), (2, 1, 0.5));
        playhead.tick(1.0);
        assert!(!playhead.needs_frames());
    }

    #[test]
    fn pausing_ends_the_minute() {
        let mut playhead = playhead();
        playhead.play_or_pause();
        playhead.tick(0.1);
        playhead.play_or_pause();
        assert_eq!(playhead.step(), playhead.timeline.step_at(1));
    }

    #[test]
    fn predicting_stops_before_each_tip_at_any_speed() {
        let mut playhead = Playhead { speed: Speed::ManyCycles, stops_before_tips: true, ..playhead() };
        for minute in [4, 9] {
            playhead.play_or_pause();
            playhead.tick(0.1);
            assert_eq!((playhead.step(), playhead.is_playing()), (playhead.timeline.step_at(minute) + 1, false));
        }
    }

    #[test]
    fn real_time_passes_midnight() {
        let mut playhead = playhead();
        playhead.keep_time(1439);
        playhead.keep_time(0);
        assert_eq!(playhead.step(), playhead.timeline.step_at(1440));
    }
}
