//! For a player who thought of another number than the one that was found.

use crate::widgets::{Button, Entry, Keyboard};
use base::InputError;
use base::text::whole_number;
use exercises::guessing::{Answer, Game};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
}

#[component]
pub fn Objection(Props { game }: &Props) -> Html {
    let (is_raised, reply) = (use_state(|| false), use_state(|| None));
    let on_enter = Callback::from({
        let (game, reply) = (game.clone(), reply.setter());
        move |text: String| reply_to(&game, &text).map(|words| reply.set(Some(words)))
    });
    let keyboard = if game.start().lo() < 0 { Keyboard::SignedNumber } else { Keyboard::Digits };
    html! {
        <div class="objection">
            if let Some(reply) = &*reply {
                <p class="callout" role="status" data-testid="slip">{ reply }</p>
            } else if *is_raised {
                <Entry label="Your number" hint="Your number" action="Find the slip" {keyboard} {on_enter} />
            } else {
                <Button label="That is not my number" on_press={move |()| is_raised.set(true)} />
            }
        </div>
    }
}

fn reply_to(game: &Game, text: &str) -> Result<String, InputError> {
    let secret = whole_number(text, "Your number", game.start().lo()..=game.start().hi())?;
    let Some((index, step)) = game.first_slip(secret) else { return Ok(format!("{secret} is what I found.")) };
    let (said, truth) = (step.answer.words(), Answer::to(step.guess, secret).words());
    Ok(format!(
        "The slip was answer {}: you said that {} is {said}. For {secret} it is {truth}.",
        index + 1,
        step.guess
    ))
}

#[cfg(test)]
mod tests {
    use super::{Answer, Game, reply_to};
    use exercises::guessing::Range;

    #[test]
    fn the_first_untrue_answer_is_named() {
        let mut game = Game::new(Range::between(1, 100));
        for answer in [Answer::High, Answer::Low, Answer::Correct] {
            game.answer(answer).unwrap();
        }
        let reply = |text| reply_to(&game, text);
        assert_eq!(reply("60").unwrap(), "The slip was answer 1: you said that 50 is too high. For 60 it is too low.");
        assert!(reply("25").unwrap().starts_with("The slip was answer 2"));
        assert_eq!(reply("37").unwrap(), "37 is what I found.");
        assert!(reply("101").is_err());
    }
}
