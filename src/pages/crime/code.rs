//! The game beside its code, where a review goes line by line.

use super::state::State;
use crate::hooks::playback::Stepper;
use exercises::crime::{Evidence, Trio};
use teaching::code::crime::{Case, STRIKING_LINE};
use teaching::code::{Place, Trace};

impl State {
    /// The trios that still fit are named only where the page shows them anyway.
    fn case(&self) -> Case<'_> {
        Case::new(&self.game, self.shows_trios || self.is_over())
    }

    /// Where a review can stop: at each clue, or beside the code at each of its lines.
    fn places(&self) -> Vec<Place> {
        match self.code {
            Some(_) => self.case().places(),
            None => (1..=self.clue_count()).map(|clue| Place::new(clue, 0)).collect(),
        }
    }

    pub fn review_stepper(&self) -> Option<Stepper> {
        let review = self.review?;
        Some(Stepper { step: Place::new(review.step + 1, self.review_line).index_among(&self.places()), ..review })
    }

    pub fn last_review_step(&self) -> usize {
        self.places().len() - 1
    }

    pub fn move_review(&mut self, stepper: Stepper) {
        if let Some(place) = self.places().get(stepper.step) {
            self.step_review(Stepper { step: place.round - 1, ..stepper });
            self.review_line = if self.code.is_some() { place.line } else { STRIKING_LINE };
        }
    }

    fn reviewed_line(&self) -> Option<Place> {
        self.code?;
        Some(self.places()[self.review_stepper()?.step])
    }

    /// What has struck trios out so far. Beside the code, a clue is drawn one step before it does.
    pub fn striking_evidence(&self) -> Evidence {
        self.reviewed_line().map_or_else(|| self.shown_evidence(), |place| self.case().evidence_at(place))
    }

    /// The trios that the lit line has struck out.
    pub fn just_struck(&self) -> Vec<Trio> {
        let place = self.code.map(|_| self.reviewed_line().unwrap_or_else(|| self.case().latest()));
        place.map(|place| self.case().struck_at(place)).unwrap_or_default()
    }

    /// The program at the moment on screen, unless the code is hidden.
    pub fn trace(&self) -> Option<Trace> {
        self.code?;
        Some(self.reviewed_line().map_or_else(|| self.case().now(), |place| self.case().at(place)))
    }
}
