//! The link and the file for pupils.

use base::params::Params;
use base::qr::QrDrawing;
use proptest::prelude::{prop_assert_eq, proptest};
use translator::reader::PupilText;
use translator::{Choices, Glossary, SAMPLES, Translation};

fn shared(text: &str, glossary: &str) -> PupilText {
    PupilText::of(&Translation::new(text.into(), Glossary::parse(glossary)), "Week <1>")
}

#[test]
fn it_has_only_the_glosses_that_are_shown_and_keeps_them_text() {
    let mut translation =
        Translation::new("ma ma <b>".into(), Glossary::parse("ma,dog,\"\"\"horse\",unshown\nnoh,unused"));
    translation.choices = Choices::read("3\tma\t\"horse").into();
    let page = PupilText::from_params(&PupilText::of(&translation, "<i>").to_params()).unwrap().file();
    assert!(page.contains("<bdi>dog</bdi>") && page.contains("data-meaning=\"ma: &quot;horse\""), "{page}");
    assert!(page.contains("&lt;b&gt;") && !["unshown", "unused", "<i>"].iter().any(|text| page.contains(text)));
}

#[test]
fn a_link_of_version_1_opens() {
    let text = PupilText::from_params(&Params::parse(
        "v=1&text=PDNAWT2NZVLLAMNUSM2ZA7O6WP5P3HQ6JYQMLRPVXR5TVF3MOJRASZ7OSHDHYLROJYADLQYPAE",
    ))
    .unwrap();
    assert_eq!(text, shared("猫，猫\n\n狗", "Hanzi,Pinyin,English\n猫,māo,cat"));
}

#[test]
fn a_link_that_is_cut_short_or_of_a_later_release_says_so() {
    let query = shared(SAMPLES[2].text, SAMPLES[2].glossary).to_params().to_string();
    let error = |query: &str| PupilText::from_params(&Params::parse(query)).unwrap_err().to_string();
    assert!((9..query.len()).all(|length| error(&query[..length]).contains("cut short")));
    assert!(error(&query.replace("v=1", "v=2")).contains("later release") && error("").contains("no text"));
}

#[test]
fn a_story_of_three_hundred_words_fits_a_qr_code() {
    let word = |index: u32| {
        [index * 7919 % 3000, index * 104_729 % 2000]
            .map(|code| char::from_u32(0x4E00 + code).unwrap())
            .iter()
            .collect::<String>()
    };
    let letters =
        |seed: u32| (1..7).map(|place| char::from(b'a' + (seed * seed / place % 23) as u8)).collect::<String>();
    let list: String =
        (0..130).map(|index| format!("{},{},{}\n", word(index), letters(index + 500), letters(index + 900))).collect();
    let text: String = (0..300).map(|index| word(index * index / 7 % 130)).collect();
    let params = shared(&text, &format!("Hanzi,Pinyin,English\n{list}")).to_params();
    assert!(QrDrawing::of(&format!("https://school.example/programs/#/read?{params}")).is_some());
}

proptest! {
    #![proptest_config(testing::seeded(300))]
    #[test]
    fn any_text_comes_out_of_its_link_as_it_went_in(text in "(ma|Ma|noh|猫|，|\"|7| |\t|\n){0,24}") {
        let text = shared(&text, "Word,Reading,English\nma,,dog\nMa,mā,Mum\n猫,māo,cat");
        prop_assert_eq!(PupilText::from_params(&text.to_params()).unwrap().html(), text.html());
    }
}
