//! Which keyboard a phone brings up for a field.

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Keyboard {
    #[default]
    Text,
    Digits,
    SignedNumber,
}

impl Keyboard {
    pub(super) fn input_mode(self) -> Option<&'static str> {
        // The number pad of an iPhone has no minus key. That of Android has one.
        let is_iphone = || gloo::utils::window().navigator().user_agent().is_ok_and(|agent| agent.contains("iPhone"));
        match self {
            Self::Text => None,
            Self::SignedNumber if is_iphone() => None,
            Self::Digits | Self::SignedNumber => Some("numeric"),
        }
    }
}
