//! Writing numbered pinyin, such as `nu:3 er2`, as it is printed: `nǚ'ér`.

const VOWELS: &str = "aeiouüAEIOUÜ";
/// For each tone, the vowels in the same order.
const MARKED_VOWELS: [&str; 4] = ["āēīōūǖĀĒĪŌŪǕ", "áéíóúǘÁÉÍÓÚǗ", "ǎěǐǒǔǚǍĚǏǑǓǙ", "àèìòùǜÀÈÌÒÙǛ"];

/// The syllables as one word, with tone marks. A capital starts a new word, as in `Běijīng Dàxué`.
pub(crate) fn with_tone_marks<'a>(syllables: impl Iterator<Item = &'a str>) -> String {
    let mut written = String::new();
    for syllable in syllables {
        if written.ends_with(char::is_alphabetic) {
            if syllable.starts_with(char::is_uppercase) && syllable.len() > 1 {
                written.push(' ');
            } else if syllable.starts_with(['a', 'e', 'o']) {
                written.push('\'');
            }
        }
        push_syllable(syllable, &mut written);
    }
    written
}

pub(crate) fn without_tone_marks(pinyin: &str) -> String {
    let plain = |letter: char| {
        let vowel = MARKED_VOWELS.iter().find_map(|marked| marked.chars().position(|vowel| vowel == letter));
        vowel.and_then(|vowel| VOWELS.chars().nth(vowel)).unwrap_or(letter)
    };
    pinyin.chars().map(plain).collect()
}

fn push_syllable(syllable: &str, written: &mut String) {
    let Some(letters) = syllable
        .strip_suffix(|last: char| last.is_ascii_digit())
        .filter(|letters| letters.ends_with(|last: char| last.is_alphabetic() || last == ':'))
    else {
        return written.push_str(syllable);
    };
    let marked_vowels =
        syllable[letters.len()..].parse::<usize>().ok().and_then(|tone| MARKED_VOWELS.get(tone.checked_sub(1)?));
    let letters = letters.replace("u:", "ü").replace("U:", "Ü").replace('v', "ü");
    // The first `a`, `e` or `o` takes the mark, and otherwise the last vowel.
    let bearer =
        letters.find(['a', 'e', 'o', 'A', 'E', 'O']).or_else(|| letters.rfind(|letter| VOWELS.contains(letter)));
    for (at, letter) in letters.char_indices() {
        let marked = || marked_vowels?.chars().nth(VOWELS.chars().position(|vowel| vowel == letter)?);
        written.push(if Some(at) == bearer { marked().unwrap_or(letter) } else { letter });
    }
}

#[cfg(test)]
mod tests {
    use super::with_tone_marks;

    #[test]
    fn marks_stand_on_the_right_vowel() {
        for (numbered, marked) in [
            ("hao3 xie4 gou3 guo2 liu2 gui4 xiong2 de5", "hǎoxiègǒuguóliúguìxióngde"),
            ("nu:3 er2", "nǚ'ér"),
            ("lu:e4 lv4", "lüèlǜ"),
            ("Xi1 an1 Ou1 zhou1", "Xī'ān Ōuzhōu"),
            ("na3 r5", "nǎr"),
            ("ka3 la1 O K", "kǎlāOK"),
        ] {
            assert_eq!(with_tone_marks(numbered.split(' ')), marked);
        }
    }
}
