//! A class's list, as it is loaded or after the first suggestion. The lists here are model-written.

use crate::helpers::{case, glosses, loaded, senses, translation};
use base::Resumable;
use testing::table;
use translator::{Glossary, Options, Suggestion, Suggestions, Translation, with_form};

pub fn suggested(translation: &Translation) -> Vec<Suggestion> {
    Suggestions::new(&translation.text, &translation.glossary, &Options::default()).finish().found().to_vec()
}

fn after_one_click(text: &str, list: &str) -> Translation {
    let best = suggested(&translation(text, list)).into_iter().find(|way| way.is_better);
    Translation::new(text.into(), loaded(list, |options| *options = best.map(|way| way.options).unwrap_or_default()))
}

fn with_forms(text: &str, list: &str) -> Translation {
    Translation::new(text.into(), loaded(list, |options| options.finds_forms = true))
}

/// Those with the dictionary or the reading line are among the browser's tests.
#[test]
fn known_lists() {
    let rows = table("class-lists/expected.tsv");
    let rows: Vec<_> = rows.iter().filter(|row| !row[0].starts_with("dict-") && row[1].is_empty()).collect();
    assert_eq!(rows.len(), 14);
    for row in rows {
        let [text, list] = ["text", "glossary"].map(|file| case(&format!("class-lists/{}/{file}.txt", row[0])));
        assert_eq!(glosses(&after_one_click(&text, &list)).replace('|', " "), row[2], "{}", row[0]);
    }
}

#[test]
fn others_of_each_kind() {
    let lists = [
        ("amat et monēre", "amō, amāre, amāvī, amātus - love\nmoneō, monēre, monuī - warn\net - and", "love|and|warn"),
        ("aqua via", "Stage 3\n1.\taqua, aquae (f.) - water\n2.\tvia, viae (f.) - road\n3.\tet - and", "water|road"),
        ("tulī rēgis", "ferō, ferre, tulī, lātus = carry\nrēx, rēgis, m. = king", "carry|king"),
        ("Männer Eier ging", "der Mann, ¨-er\tman\ndas Ei, -er\tegg\ngehen, ging, ist gegangen\tgo", "man|egg|go"),
        ("die Lampen", "die Lampe, -n; lamp\nder Tisch, -e; table\ndie; the", "the|lamp"),
        ("der Hund", "Hund, der\tdog\nKatze, die\tcat", "---|dog"),
        ("eau maisons", "l'eau,water\nla maison,house", "water|house"),
        ("perro gato", "1. perro (dog, hound)\n2. gato (cat)", "dog|cat"),
        ("perro gato", "perro [dog]\ngato [cat]", "dog|cat"),
        ("le chien chat", "a) le chien – dog\nb) le chat – cat\n(c) le loup – wolf", "dog|cat"),
        ("我你他", "我,\"I, me\",1\n你,\"you, yourself\",1\n他,\"he, him\",1", "I|you|he"),
        ("lobo aquí", "lobo :: wolf\naquí :: here", "wolf|here"),
        ("lobo aquí", "lobo >> wolf, cur\naquí >> here, hither", "wolf|here"),
        ("lobo aquí", "lobo ~ wolf\naquí ~ here", "wolf|here"),
        ("lobo aquí", "lobo/wolf\naquí/here", "wolf|here"),
        ("lobo aquí", "lobo-wolf\naquí-here", "wolf|here"),
        ("lobo aquí", "lobo ....... wolf\naquí ... here", "wolf|here"),
        ("el lobo aquí", "el lobo     wolf\naquí        here", "wolf|here"),
        ("lobo aquí", "lobo wolf\naquí here", "wolf|here"),
        ("el lobo aquí", "el lobo     wolf, cur\naquí        here, hither", "wolf|here"),
        ("Ärztin Hund", "Arzt / Ärztin doctor\nHund dog\nKatze cat", "doctor|dog"),
        ("häst vatten", "horse,häst\nwater,vatten", "horse|water"),
        ("häst vatten", "17;horse;häst\n4;water;vatten", "horse|water"),
        ("häst vatten", "x-a\thäst\thorse\nx-b\tvatten\twater", "horse|water"),
        ("Hund Tür", "Hund\tHunde\tdog\nTür\tTüren\tdoor", "dog|door"),
        ("Hund Tisch Baum", "Hund;der;dog\nTisch;der;table\nBaum;der;tree", "dog|table|tree"),
        ("gato comer", "gato,n. cat\ncomer,v. eat", "cat|eat"),
        ("gato comer", "gato\t(n) cat\ncomer\t(v) eat", "cat|eat"),
        ("porter", "porter,carry/wear\nlever,raise/lift", "carry"),
        ("gato pan", r#"{"gato": "cat", "pan": ["bread", "loaf"]}"#, "cat|bread"),
        ("gato pan", r#"[["gato", "cat"], ["pan", "bread"]]"#, "cat|bread"),
        (
            "gato pan",
            r#"{"unit": 1, "words": [{"es": "gato", "en": "cat"}, {"es": "pan", "en": "bread"}]}"#,
            "cat|bread",
        ),
        ("gato pan", r#"[{"id": 7, "en": "cat", "es": "gato"}, {"id": 3, "en": "bread", "es": "pan"}]"#, "cat|bread"),
        (
            "gato pan",
            "{\"word\": \"gato\", \"meaning\": \"cat\"}\n{\"word\": \"pan\", \"meaning\": \"bread\"}",
            "cat|bread",
        ),
        (
            "牛",
            r#"[{"simplified": "牛", "pos": ["n"], "forms": [{"sound": {"pinyin": "niú"}, "meanings": ["ox", "cow"]}]}]"#,
            "ox",
        ),
        ("miru tako", "\\lx miru\n\\de a wide\nriver\n\\dt 01/Jan/2020\n\\se tako\n\\de flow", "a wide river|flow"),
        ("fue dijo", "ir (fue, va) - go\ndecir (dijo, dicen) - say", "go|say"),
        ("con", "soñar (con) - dream\ndecir - say", "---"),
        ("Hund Haus alt", "Hund,dog,Haus,house\nKatze,cat,alt,old", "dog|house|old"),
        ("Hund Haus alt", "Hund\tdog\t\tHaus\thouse\nKatze\tcat\t\talt\told", "dog|house|old"),
        ("gato", "[1] pan,bread\ngato,cat", "cat"),
    ];
    let wrong = lists.iter().filter_map(|(text, list, expected)| {
        let found = glosses(&after_one_click(text, list));
        (found != *expected).then(|| format!("{list:?} gives {found}"))
    });
    assert_eq!(wrong.collect::<Vec<_>>().join("\n"), "");
}

#[test]
fn tables_side_by_side_are_read_as_loaded() {
    for list in [
        "German,English,German,English\nHund,dog,Haus,house\nKatze,cat,alt,old\nBaum,tree,,",
        "English\tGerman\t\tEnglish\tGerman\ndog\tHund\t\thouse\tHaus\n\t\t\told\talt",
        "No;Word;Meaning;No;Word;Meaning\n1;Hund;dog;3;Haus;house\n2;alt;old",
    ] {
        let read = translation("Hund Haus alt", list);
        assert_eq!((&*glosses(&read), read.glossary.problems()), ("dog|house|old", &[][..]), "{list}");
        assert_eq!(senses(&read.glossary, "Hund"), "dog");
    }
    let read = translation("猫狗", "Hanzi,Pinyin,English,Hanzi,Pinyin,English\n猫,māo,cat,狗,gǒu,dog");
    assert_eq!((&*glosses(&read), &*crate::chinese::readings(&read)), ("cat|dog", "māo|gǒu"));
    assert_eq!(glosses(&translation("猫 māo", "Hanzi,English,Pinyin,Meaning\n猫,cat,māo,puss")), "cat|cat");
}

#[test]
fn a_suggestion_says_what_it_gains_and_a_sound_list_gets_none() {
    let labels = |text, list| suggested(&translation(text, list)).into_iter().map(|way| way.label).collect::<Vec<_>>();
    assert_eq!(labels("gatos negros", "gato,cat\nnegro,black"), ["Find word forms (2 more words)"]);
    assert_eq!(labels("häst", "horse\thäst"), ["Other columns: “häst” means “horse” (1 more word)"]);
    for sample in translator::SAMPLES {
        assert_eq!(labels(sample.text, sample.glossary), [""; 0]);
    }
}

#[test]
fn a_form_is_found_only_on_request_and_within_its_limits() {
    let (text, list) = (
        "Gatos cantábamos canto él mesas sol",
        "gato,cat\ncantar,sing\nel,the\nmes,month\nmesa,table\nsoldado,soldier",
    );
    assert!(glosses(&translation(text, list)).chars().all(|next| "-|".contains(next)));
    let found = with_forms(text, list);
    assert_eq!(glosses(&found), "cat|----------|sing|---|table|---");
    let first = found.columns_from(0).next().unwrap();
    assert_eq!((first.is_guessed(), found.head(&first)), (true, "gato".into()));
}

#[test]
fn the_teacher_confirms_refuses_and_names_a_form() {
    let mut list = "gato,cat\nparar,stop\nir,go".to_owned();
    for (word, head) in [("gatos", None), ("Gatos", Some("gato")), ("para", None), ("fue", Some("ir"))] {
        list = with_form(&list, word, head);
    }
    for read in [translation("gatos para fue", &list), with_forms("gatos para fue", &list)] {
        assert_eq!(glosses(&read), "cat|----|go");
        assert!(read.columns_from(0).all(|column| !column.is_guessed()) && read.glossary.problems().is_empty());
    }
}

#[test]
fn an_entry_that_is_added_to_any_kind_of_list_is_read_back() {
    for list in ["[{\"word\": \"gato\", \"meaning\": \"cat\"}]", "\\lx gato\n\\ge cat\n", "gato ## cat", "- gato (cat)"]
    {
        let mut grown = with_form(list, "gatito", Some("gato"));
        for word in ["pan", "sal"] {
            grown = Glossary::parse(&grown).layout().with_entry(&grown, word, "food").unwrap();
        }
        assert_eq!(glosses(&translation("gato pan sal gatito", &grown)), "cat|food|food|cat", "{grown}");
    }
}

#[test]
fn codes_of_pleco_and_cedict_are_left_out() {
    assert_eq!(senses(&Glossary::parse("猫\tmao1\t\u{EAC1}\u{800F}\u{8F00}cat\u{EAC2}"), "猫"), "cat");
    let numbered = translation("21三体", "21三體 21三体 [[{21} san1ti3]] /trisomy/");
    assert_eq!(crate::chinese::readings(&numbered), "21sāntǐ");
    let infixed = translator::examples::Examples::read(&translation("b<um>ili", "bili,buy\n<um>,AF"), false);
    assert_eq!(infixed.list[0].words[0].gloss, "<AF>buy");
}

proptest::proptest! {
    #![proptest_config(testing::seeded(300))]
    #[test]
    fn no_list_and_no_suggestion_panics(list in r#"((gato|猫|māo|é|1|\[|\]|\{|\}|"|\\lx|\\ge|\(|\)|#form |=|-| |¨)?(,|\t|:| - |##|\n)?){0,20}"#) {
        let read = after_one_click("gatos 猫 é", &list);
        proptest::prop_assert!(!glosses(&read).is_empty());
    }
}

#[test]
fn the_words_of_json_topics_are_rows() {
    let words = r#"[{"word": "oso", "english": "bear"}, {"word": "gato", "english": "cat"}]"#;
    let more = r#"[{"word": "pan", "english": "bread"}, {"word": "leche", "english": "milk"}]"#;
    for list in [
        format!(r#"[{{"topic": "Animals", "words": {words}}}, {{"words": {more}, "topic": "Food"}}]"#),
        format!(r#"{{"Animals": {words}, "Food": {more}}}"#),
    ] {
        assert_eq!(glosses(&after_one_click("gato leche", &list)), "cat|milk", "{list}");
    }
}

#[test]
fn the_rule_under_a_markdown_header_is_no_problem() {
    let table = Glossary::parse("| Spanish | English |\n|:---|---|\n| gato | cat |\n| perro | dog |\n");
    assert_eq!((table.problems(), &*senses(&table, "perro")), (&[][..], "dog"));
}

#[test]
fn an_ending_after_two_articles_is_no_word() {
    assert_eq!(glosses(&translation("a la amiga", "el/la amigo/a - friend\nel perro - dog")), "---|friend");
}

#[test]
fn a_table_with_tabs_is_not_offered_another_separator() {
    let table = translation("der Name und die Stadt", "die\tStadt\tthe city\ndie\tSprache\tthe language\n");
    assert!(suggested(&table).iter().all(|way| !way.label.starts_with("Separate")));
}

#[test]
fn a_reading_among_other_kana_is_a_guess_that_can_be_settled() {
    let list = "Word,Reading,Meaning\n今,いま,now\n猫,ねこ,cat\nとても,,very\n";
    let guesses = |text: &str, list: &str| {
        let translation = translation(text, list);
        let guessed = translation.columns_from(0).filter(|column| column.is_guessed());
        (glosses(&translation), guessed.map(|column| translation.head(&column)).collect::<String>())
    };
    assert_eq!(guesses("猫がいます", list), ("cat|---|now|---".into(), "今".into()));
    assert_eq!(guesses("猫がいます", &with_form(list, "いま", None)), ("cat|--------".into(), "".into()));
    assert_eq!(guesses("ねこが", &with_form(list, "ねこ", Some("猫"))), ("cat|---".into(), "".into()));
    assert_eq!(guesses("いま とても猫", list), ("now|very|cat".into(), "".into()));
}

#[test]
fn a_form_does_not_take_its_heads_reading() {
    let list = with_form("Word,Reading,Meaning\n来る,くる,come\n猫,ねこ,cat\n", "来", Some("来る"));
    let translation = translation("来ました 来る", &list);
    let readings: Vec<_> = translation.columns_from(0).map(|column| translation.reading(&column)).collect();
    assert_eq!((&*glosses(&translation), readings), ("come|------|come", vec![None, None, Some("くる".into())]));
}

#[test]
fn a_table_with_commas_is_read_as_the_exercise_says_and_asked_about() {
    let russian = "дом,dom,house\nкот,kot,cat\nвода,voda,water\nхлеб,khleb,bread\nокно,okno,window\n";
    let latin =
        "puella, -ae, f. girl\nrex, regis, m. king\namo, amare, amavi, love\nvia, -ae, f. road\nurbs, urbis, f. city\n";
    for (text, list, as_loaded, meant) in
        [("дом кот", russian, "dom|kot", "house|cat"), ("puella via", latin, "-ae|-ae", "girl|road")]
    {
        let read = translation(text, list);
        assert_eq!((&*glosses(&read), read.glossary.layout().guess.is_some()), (as_loaded, true));
        let options = suggested(&read).remove(0).options;
        assert_eq!(glosses(&Translation::new(text.into(), loaded(list, |own| *own = options))), meant);
    }
    let senses = "aeu,get,want,use\ngou,I,me\ngwn,eat,drink\nma,dog,come,return\nndei,good,well\n";
    for list in translator::SAMPLES.iter().map(|sample| sample.glossary).chain([senses]) {
        assert_eq!(Glossary::parse(list).layout().guess, None);
    }
}

#[test]
fn a_guess_that_gets_a_gloss_of_its_own_is_listed_by_itself() {
    let mut read = with_forms("porte portes", "la porte,door");
    read.choices = translator::Choices::read("6\tportes\t✎wear✎").into();
    let handout = translator::handout::Handout::new(&read, &Default::default());
    let terms: Vec<String> =
        handout.terms().iter().map(|term| format!("{} {}", term.word, term.meanings.join(";"))).collect();
    assert_eq!(terms, ["la porte door", "portes wear"]);
}
