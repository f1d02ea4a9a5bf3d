//! The same bytes are often valid in GBK, Big5 and Windows-1252, so each reading is judged by how ordinary it looks.

use super::{Decoder, Encoding, is_han};
use rustc_hash::FxHashSet;

/// Everyday characters, simplified and then their traditional forms. They decide texts of only a few words.
const EVERYDAY: &str = "的一是不了在人有我他她你它这个们中来上大为和国地到以说时要就出会可也对生能而子那得于着下自之年过发后作里\
    用道行所然家种事成方多经么去法学如都同现当没动面起看定天分还进好小部其些主样理心本前开但因只从想实日意无力与长把机十民第公此已\
    工使情明性知全三又关点正业外将两高间由问很最重并物手应向头文体美相见被利什二等或新己身果加西月话合回特代内信表化老给世位次度门\
    任常先海通教儿原东声提立及比员解水名真论处走义各入几口认条平系气题活更别打女变四总何电数安少报才结反受目太量再感建做接必场件计\
    管期市直山金指许区保至形社便空决治展马科司五基眼书非则听白却界达光放强即像难且权思王完设式色路记南品住告类求北边张该交万取觉术\
    共确传师观清今切让识候带运笑飞风步改收根言每车快花钱吃喝茶饭猫狗喜欢爱谢吗呢吧语汉字朋友买请早晚六七八九百千\
    這個們來為國說時會對於著過發後裡種經麼學現當沒動還進樣開從實無與長機關點業將兩間問應頭體見話給門兒東聲員論處義幾認條氣題別變總\
    電數報結場計許區決馬書則聽卻達強難權設記類邊張該萬覺術確傳師觀讓識帶運飛風車錢飯貓歡愛謝嗎語漢買請";

pub(super) struct Judge {
    everyday: FxHashSet<char>,
    /// The characters that GB 2312 and Big5 each put in their first, common level.
    common: FxHashSet<char>,
}

impl Judge {
    pub(super) fn new(decoder: Decoder) -> Self {
        let level = |first: u16, last: u16, encoding: Encoding| {
            let is_trail =
                |byte: u8| matches!(byte, 0xA1..=0xFE) || (encoding == Encoding::Big5 && matches!(byte, 0x40..=0x7E));
            let pairs = (first..=last).map(u16::to_be_bytes).filter(|[_, trail]| is_trail(*trail));
            decoder(&pairs.flatten().collect::<Vec<u8>>(), encoding)
        };
        let common = level(0xB0A1, 0xD7F9, Encoding::Gbk) + &level(0xA440, 0xC67E, Encoding::Big5);
        let set_of = |text: &str| text.chars().collect();
        Self { everyday: set_of(EVERYDAY), common: set_of(&common) }
    }

    /// The mean score of the characters outside ASCII: near 1 for ordinary text, near 0 or below for nonsense.
    pub(super) fn likelihood(&self, text: &str) -> f32 {
        let characters: Vec<char> = format!(" {text} ").chars().collect();
        let telling = characters.windows(3).filter(|window| !window[1].is_ascii());
        let (sum, count) = telling
            .fold((0.0, 0.0), |(sum, count), window| (sum + self.score(window[0], window[1], window[2]), count + 1.0));
        if count == 0.0 { 0.5 } else { sum / count }
    }

    fn score(&self, before: char, character: char, after: char) -> f32 {
        let touches_letter = before.is_ascii_alphabetic() || after.is_ascii_alphabetic();
        let stands_alone = before.is_ascii() && after.is_ascii();
        match character {
            '\u{FFFD}' | '\u{80}'..='\u{9F}' | '\u{E000}'..='\u{F8FF}' => -2.0,
            _ if is_han(character) => {
                let rank = match (self.everyday.contains(&character), self.common.contains(&character)) {
                    (true, _) => 1.0,
                    (false, true) => 0.6,
                    (false, false) => 0.05,
                };
                if touches_letter { rank * 0.5 } else { rank }
            }
            '、' | '。' | '《'..='』' | '！' | '（' | '）' | '，' | '：' | '；' | '？' | '\u{3000}' => 0.9,
            '×' | '÷' => 0.1,
            'À'..='ǜ' if before.is_lowercase() && character.is_uppercase() => 0.1,
            'À'..='ǜ' if touches_letter => 0.9,
            'À'..='ǜ' if stands_alone => 0.6,
            '‘'..='„' | '–' | '—' | '…' | '€' | '«' | '»' | '¿' | '¡' | '\u{A0}' if touches_letter => {
                0.7
            }
            _ if stands_alone && (character <= 'ÿ' || matches!(character, '–'..='€')) => 0.5,
            '“' | '”' | '…' | '—' => 0.4,
            _ => 0.1,
        }
    }
}
