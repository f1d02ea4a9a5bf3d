//! Short ways to gloss and export.

use base::Resumable;
use translator::examples::Examples;
use translator::{Export, Format, Glossary, Translation};

pub const CHINESE: &str = "Hanzi,Pinyin,English\n我,wǒ,I\n行,xíng,walk\n行,háng,row\n喜欢,xǐhuan,like\n猫,māo,cat";
pub const DICTIONARY: &str = "貓 猫 [mao1] /cat/\n狗 狗 [gou3] /dog/\n";
pub const TURKISH: &str = "ev,house,home\n-ler,PL\n-de,LOC\nde,also\n=de,ADD\ngit,go\n-ti,PST\n-m,1SG\nçık,come out";

pub fn translation(text: &str, glossary: &str) -> Translation {
    Translation::new(text.into(), Glossary::parse(glossary))
}

pub fn exported(translation: &Translation, format: Format, has_readings: bool) -> String {
    Export::new(translation.clone(), format).with_readings(has_readings).finish().output().to_owned()
}

pub fn examples(text: &str, glossary: &str) -> Examples {
    Examples::read(&translation(text, glossary), false)
}

/// What follows the first `start`.
pub fn after<'a>(text: &'a str, start: &str) -> &'a str {
    text.split_once(start).unwrap().1
}
