//! Puts what the lines say together into games: clues, accusations with their judgements, and the perpetrators.

use super::sentences::{Count, Purpose, speaks_to_accuser};
use crate::output::{Item, Tokens};

/// A clue's count stands within so many lines of its suspects.
const COUNT_REACH: usize = 3;

/// Suspects, as one or several lines name them.
#[derive(Clone)]
pub(super) struct Named {
    pub(super) line: usize,
    pub(super) names: Vec<String>,
}

pub(super) struct Clue {
    pub(super) shown: Named,
    pub(super) count: Count,
}

pub(super) struct Accusation {
    /// `None` where the input was not echoed.
    pub(super) accused: Option<Named>,
    /// The line that judges it, and whether that calls it right.
    pub(super) judged: Option<(usize, bool)>,
}

#[derive(Default)]
pub(super) struct Game {
    pub(super) clues: Vec<Clue>,
    pub(super) accusations: Vec<Accusation>,
    pub(super) perpetrators: Option<Named>,
    /// The perpetrators, where they are named while there is still something to guess.
    pub(super) given_away: Option<Named>,
    /// The lines that call one accusation both right and wrong.
    pub(super) judged_twice: Option<(usize, usize)>,
    /// Trios that are neither accused nor revealed, and have no count.
    pub(super) uncounted: Vec<Named>,
    is_over: bool,
}

impl Game {
    pub(super) fn has_only_early_reveal(&self) -> bool {
        self.given_away.as_ref().zip(self.perpetrators.as_ref()).is_some_and(|(early, last)| early.line == last.line)
    }
}

/// A list that waits to see whether a count follows.
struct Pending {
    named: Named,
    purpose: Purpose,
    lines_left: usize,
}

#[derive(Default)]
pub(super) struct Games {
    earlier: Vec<Game>,
    game: Game,
    pending: Option<Pending>,
    /// A count that came before its suspects, as in “2 of these are guilty:”.
    early_count: Option<Count>,
    /// Whether a prompt has come since the last clue or judgement.
    is_accusation_due: bool,
    /// The line that last told the accuser how they did, and whether they won, if nothing has been asked since.
    told: Option<(usize, bool)>,
}

impl Games {
    pub(super) fn finish(mut self) -> Vec<Game> {
        self.settle_pending();
        self.earlier.push(self.game);
        self.earlier
    }

    pub(super) fn has_shown(&self, name: &String) -> bool {
        self.game.clues.iter().take(100).any(|clue| clue.shown.names.contains(name))
    }

    pub(super) fn awaits_judgement(&self) -> bool {
        self.game.accusations.last().is_some_and(|last| last.judged.is_none())
    }

    pub(super) fn meet_other_line(&mut self, tokens: &Tokens, line: usize, count: Option<Count>, judged: Option<bool>) {
        let is_heading = tokens.items.last() == Some(&Item::Symbol(':'));
        match (self.pending.take(), count) {
            (Some(pending), Some(count)) if pending.purpose != Purpose::Reveal && !is_heading => {
                return self.add_clue(pending.named, count);
            }
            (Some(pending), _) if pending.lines_left > 1 && !tokens.is_prompt() && judged.is_none() => {
                self.pending = Some(Pending { lines_left: pending.lines_left - 1, ..pending });
            }
            (pending, count) => {
                self.pending = pending;
                self.settle_pending();
                self.early_count = count.filter(|_| is_heading && judged.is_none());
            }
        }
        self.is_accusation_due |= tokens.is_prompt();
        self.told = self.told.filter(|_| !tokens.is_prompt());
        let Some(is_right) = judged else { return };
        self.meet_judgement(line, is_right);
        if speaks_to_accuser(tokens) && !self.game.accusations.is_empty() {
            let opposite = self.told.replace((line, is_right)).filter(|&(_, was_right)| was_right != is_right);
            self.game.judged_twice = self.game.judged_twice.or(opposite.map(|(first, _)| (first, line)));
        }
    }

    pub(super) fn meet_list(&mut self, named: Named, purpose: Purpose, count: Option<Count>) {
        self.settle_pending();
        let heading = self.early_count.take().filter(|count| count.place.line + 1 == named.line);
        match count.or(heading) {
            _ if named.names.len() == 7 => {}
            Some(count) if purpose != Purpose::Accusation || named.names.len() != 3 => self.add_clue(named, count),
            _ if purpose == Purpose::Accusation && named.names.len() == 3 => self.add_accusation(named),
            _ => self.pending = Some(Pending { named, purpose, lines_left: COUNT_REACH }),
        }
    }

    /// No count has followed the list, so it is no clue.
    fn settle_pending(&mut self) {
        let Some(Pending { named, purpose, .. }) = self.pending.take().filter(|pending| pending.named.names.len() == 3)
        else {
            return;
        };
        match purpose {
            Purpose::Reveal | Purpose::Perpetrators => self.add_reveal(named),
            _ if self.is_accusation_due && !self.game.clues.is_empty() && !self.game.is_over => {
                self.add_accusation(named)
            }
            // What follows the end of the game is a footer.
            _ if self.game.is_over && self.game.perpetrators.is_some() => {}
            _ => self.game.uncounted.push(named),
        }
    }

    fn add_clue(&mut self, shown: Named, count: Count) {
        if self.game.is_over {
            self.earlier.push(std::mem::take(&mut self.game));
        }
        self.game.clues.push(Clue { shown, count });
        (self.is_accusation_due, self.told) = (false, None);
    }

    /// A program may repeat the accusation before it judges it.
    fn add_accusation(&mut self, named: Named) {
        self.told = None;
        if self.awaits_judgement() {
            self.game.accusations.pop();
        }
        if !self.game.clues.is_empty() && !self.game.is_over {
            self.game.accusations.push(Accusation { accused: Some(named), judged: None });
        }
    }

    pub(super) fn meet_judgement(&mut self, line: usize, is_right: bool) {
        self.settle_pending();
        let is_unseen = self.is_accusation_due && !self.game.clues.is_empty() && !self.game.is_over;
        match self.game.accusations.last_mut() {
            Some(last) if last.judged.is_none() => last.judged = Some((line, is_right)),
            _ if is_unseen => self.game.accusations.push(Accusation { accused: None, judged: Some((line, is_right)) }),
            _ => return,
        }
        self.game.is_over |= is_right;
        self.is_accusation_due = false;
    }

    fn add_reveal(&mut self, named: Named) {
        let is_other = |known: &Named| {
            !known.names.iter().all(|name| named.names.iter().any(|other| other.eq_ignore_ascii_case(name)))
        };
        if self.game.perpetrators.as_ref().is_some_and(is_other)
            && (self.game.is_over || !self.game.accusations.is_empty())
        {
            self.earlier.push(std::mem::take(&mut self.game));
        }
        self.game.is_over |= !self.game.clues.is_empty();
        if self.game.clues.is_empty() {
            self.game.given_away = Some(named.clone());
        }
        self.game.perpetrators = Some(named);
    }
}
