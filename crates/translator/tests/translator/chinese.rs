//! A dictionary behind the glossary: boundaries, readings and first glosses.

use crate::helpers::{glosses, pairs, senses, translation};
use base::Resumable;
use proptest::prelude::{prop_assert_eq, proptest};
use testing::seeded;
use translator::{Choices, Coverage, Dictionary, Glossary, OwnGloss, Source, Translation};

/// Model-written entries in CC-CEDICT's format.
pub const ENTRIES: &str = "我 我 [wo3] /I/\n不 不 [bu4] /no; not so/\n不知 不知 [bu4 zhi1] /to be unaware/\n\
    知 知 [zhi1] /to realise/\n知道 知道 [zhi1 dao4] /to know/\n道 道 [dao4] /road/\n\
    行 行 [hang2] /row/trade/\n行 行 [xing2] /to walk/to be all right/\n\
    中國 中国 [Zhong1 guo2] /China/\n中國人 中国人 [Zhong1 guo2 ren2] /Chinese person/\n人 人 [ren2] /person/\n\
    大學 大学 [da4 xue2] /university/\n大學生 大学生 [da4 xue2 sheng1] /undergraduate/\n學生 学生 [xue2 sheng5] /pupil/\n\
    大 大 [da4] /big/\n生 生 [sheng1] /to be born/\n是 是 [shi4] /to be/\n是日 是日 [shi4 ri4] /that day/\n\
    本 本 [ben3] /origin/\n日本 日本 [Ri4 ben3] /Japan/\n說 说 [shuo1] /to speak/\n說明 说明 [shuo1 ming2] /to explain/\n\
    明天 明天 [ming2 tian1] /tomorrow/\n天 天 [tian1] /day/\n女 女 [nu:3] /woman/\n\
    88 88 [ba1 ba1] /bye/\n卡拉OK 卡拉OK [ka3 la1 O K] /karaoke/\n拉 拉 [la1] /to pull/\n";
pub const FREQUENCIES: &str =
    "9000 我 不 是 人 说\n4000 知道 中国 日本 明天 道 本 天 大 生\n2000 不知 大学 学生 大学生 中国人 说明 知\n";

pub fn with_dictionary(text: &str, glossary: &str) -> Translation {
    let mut translation = translation(text, glossary);
    translation.dictionary = Some(Dictionary::parse(ENTRIES, FREQUENCIES));
    translation
}

pub fn readings(translation: &Translation) -> String {
    let reading = |column| translation.reading(&column).unwrap_or_default();
    translation.columns_from(0).map(reading).collect::<Vec<_>>().join("|")
}

#[test]
fn the_dictionary_takes_the_best_path_and_a_glossary_the_longest_phrase() {
    assert_eq!(pairs(&with_dictionary("我不知道，是日本。", "")), "我=I|不=not|知道，=know|是=be|日本。=Japan");
    assert_eq!(glosses(&translation("我不知道，是日本。", ENTRIES)), "I|be unaware|road|that day|origin");
    assert_eq!(glosses(&with_dictionary("说明天，說明天", "")), "speak|tomorrow|speak|tomorrow");
    assert_eq!(pairs(&with_dictionary("不知 道 卡拉OK人", "")), "不知=be unaware|道=road|卡拉OK=karaoke|人=person");
}

#[test]
fn the_glossary_wins_but_takes_no_longer_word_apart() {
    for (text, glossary, expected) in [
        ("我不知道", "知道,have heard", "I|not|have heard"),
        ("我不知道", "不知,MINE", "I|not|know"),
        ("不知，我不", "不知,MINE\n我不,not I", "MINE|not I"),
        ("说明天", "说明,Shuo Ming", "speak|tomorrow"),
        ("人明天", "人明,Ren Ming", "Ren Ming|day"),
        ("大学生", "大,large\n学生,student", "undergraduate"),
        ("知道，中国", "知道\tzhīdào\n中国\tzhōngguó", "know|China"),
        ("我不知道", "我不知道,no idea", "no idea"),
        ("我不知道", "道,way\n我,me", "me|not|know"),
        ("大学生，大学", "大学,college", "undergraduate|college"),
        ("学生", "学,learn\n生,birth", "pupil"),
        ("中国人", "中国,PRC\n人,man", "Chinese person"),
    ] {
        assert_eq!(glosses(&with_dictionary(text, glossary)), expected, "{glossary}");
    }
}

#[test]
fn each_gloss_has_its_source_and_coverage_counts_words() {
    let mut translation = with_dictionary("我不知道猫 88", "知道,have heard");
    let sources = |translation: &Translation| -> Vec<_> {
        translation.columns_from(0).map(|column| translation.source(&column)).collect()
    };
    let (own, behind) = (Some(Source::Glossary), Some(Source::Dictionary));
    assert_eq!(sources(&translation), [behind, behind, own, None, None]);
    let coverage = Coverage::new(translation.clone()).finish();
    assert_eq!((coverage.dictionary_words(), coverage.known_words(), coverage.words()), (2, 3, 4));

    translation.choices = Choices::read("*\t知道\tknow").into();
    assert_eq!(glosses(&translation), "I|not|know|---|88");
    assert_eq!(sources(&translation)[2], behind);
}

#[test]
fn pinyin_is_looked_up_only_in_a_text_that_is_in_pinyin() {
    assert_eq!(glosses(&with_dictionary("Wǒ bù zhīdào nu:3 nv3 88", "")), "I|not|know|woman|woman|88");
    assert_eq!(glosses(&with_dictionary("la casa blanca", "")), "---|----|------");
    assert_eq!(glosses(&with_dictionary("我是Ben", "")), "I|be|---");
}

#[test]
fn any_word_list_can_be_the_dictionary() {
    let mut translation = translation("gou aeu noh 食べる", "gou,I");
    translation.dictionary = Some(Dictionary::parse("gou,me\naeu noh,buy meat\n食,food\n食べる,eat", ""));
    assert_eq!(glosses(&translation), "I|buy meat|eat");
}

#[test]
fn the_reading_follows_the_sense() {
    let mut translation = with_dictionary("行，行，女，中国人", "");
    translation.choices = Choices::read("6\t行\ttrade").into();
    assert_eq!(glosses(&translation), "all right|trade|woman|Chinese person");
    assert_eq!(readings(&translation), "xíng|háng|nǚ|Zhōngguórén");
    assert_eq!(readings(&with_dictionary("不知道", "不知道,no idea")), "bù zhīdào");
    assert_eq!(readings(&with_dictionary("行，我不知道", "行,row\n我不,not I")), "háng|wǒ bù|zhīdào");
}

#[test]
fn a_list_gives_its_own_readings() {
    for (list, expected) in [
        ("Hanzi,Pinyin,English\n行,háng,row\n行,xíng,go\n女儿,nǚ ér,daughter", "háng|nǚ ér"),
        ("行\thang2\trow\n女儿[-兒]\tnu:3er2\tdaughter", "háng|nǚ'ér"),
        ("行\tháng - row\n女儿\tnǚ'ér - daughter", "háng|nǚ'ér"),
        ("行 háng\trow\n女儿 nv3er2\tdaughter", "háng|nǚ'ér"),
        ("行,row\n女儿,daughter", "|"),
    ] {
        assert_eq!(readings(&translation("行女儿", list)), expected, "{list}");
    }
    let mut second = translation("行 xíng", "Hanzi,Pinyin,English\n行,háng,row\n行,xíng,go");
    second.order = "2".parse().unwrap();
    assert_eq!(readings(&second), "xíng|");
}

#[test]
fn first_glosses_are_usual_whole_and_followed_up() {
    let dictionary = Glossary::parse(
        "被 被 [bei4] /quilt/(in the passive) by/\n后 后 [hou4] /empress/\n後 后 [hou4] /back/after/\n\
         明天見 明天见 [ming2 tian1 jian4] /see you tomorrow/bye/\n一點 一点 [yi1 dian3] /a little/\n\
         一點兒 一点儿 [yi1 dian3 r5] /erhua variant of 一點|一点[yi1 dian3]/\n些許 些许 [xie1 xu3] /see 一點兒|一点儿/\n\
         甲 甲 [jia3] /variant of 乙/\n乙 乙 [yi3] /variant of 甲/\n\
         晨練 晨练 [chen2 lian4] /to do exercises in the early morning/\n\
         安吉 安吉 [An1 ji2] /Anji county in Huzhou 湖州, Zhejiang/\n",
    );
    for (word, expected) in [
        ("被", "by|quilt"),
        ("后", "after|back|empress"),
        ("明天见", "see you tomorrow|bye"),
        ("一点儿", "a little|erhua variant of 一點|一点"),
        ("些许", "a little|see 一點兒|一点儿"),
        ("甲", "variant of 乙"),
        ("晨练", "do exercises in the early morning"),
        ("安吉", "Anji county"),
    ] {
        assert_eq!(senses(&dictionary, word), expected);
    }
    assert_eq!(readings(&Translation::new("一点儿".into(), dictionary)), "yīdiǎnr");
}

#[test]
fn a_gloss_is_shortened_only_where_the_rest_stands_alone() {
    for (definitions, expected) in [
        ("to work a temporary or casual job", "work a temporary or casual job"),
        ("to move in a hurry or haste", "move in a hurry"),
        ("angle from which one looks", "angle from which one looks"),
        ("so dull that one sleeps", "so dull that one sleeps"),
        ("Hangzhou subprovincial city and capital of Zhejiang", "Hangzhou"),
        ("lit. new bud (idiom); fig. original", "original|new bud"),
    ] {
        assert_eq!(senses(&Glossary::parse(&format!("鬯 鬯 [chang4] /{definitions}/")), "鬯"), expected);
    }
}

#[test]
fn names_that_have_no_entry_stay_together() {
    let entries = "王 王 [wang2] /king/\n曾 曾 [ceng2] /once/\n曾 曾 [Zeng1] /surname Zeng/\n小 小 [xiao3] /small/\n\
        明 明 [ming2] /bright/\n麗 丽 [li4] /fair/\n安 安 [an1] /calm/\n說 说 [shuo1] /to speak/\n瑪麗 玛丽 [Ma3 li4] /Mary/\n\
        瑪 玛 [ma3] /agate/\n埃 埃 [ai1] /dust/\n爾 尔 [er3] /thus/\n里 里 [li3] /inside/\n林 林 [lin2] /woods/\n";
    let read = |text: &str, glossary: &str| {
        let mut translation = translation(text, glossary);
        translation.dictionary = Some(Dictionary::parse(entries, ""));
        (glosses(&translation), readings(&translation))
    };
    for (text, glossary, expected, reading) in [
        ("王小明说", "小,little", "Wang Xiaoming|speak", "Wáng Xiǎomíng|shuō"),
        ("王麗，曾麗安", "", "Wang Li|Zeng Li'an", "Wáng Lì|Zēng Lì'ān"),
        ("玛丽埃尔里", "", "(name)|inside", "Mǎlì'āi'ěr|lǐ"),
        ("王说，曾明，王 明", "", "king|speak|once|bright|king|bright", "wáng|shuō|céng|míng|wáng|míng"),
        ("王小明，小明", "小明,Ming", "Wang Xiaoming|Ming", "Wáng Xiǎomíng|Xiǎo Míng"),
        ("林丽安，丽安", "丽安,Li'an", "Lin Li'an|Li'an", "Lín Lì'ān|Lì'ān"),
        ("玛丽埃尔", "玛丽,Marie", "Marie|dust|thus", "Mǎlì|āi|ěr"),
    ] {
        assert_eq!(read(text, glossary), (expected.into(), reading.into()));
    }
}

#[test]
fn a_gloss_that_spells_a_word_makes_it_a_name_but_an_entry_keeps_its_tones() {
    let mut translation = translation("小雨，济南", "小雨,Xiaoyu\n济南,Jinan");
    let entries = "小 小 [xiao3] /small/\n雨 雨 [yu3] /rain/\n小雨 小雨 [xiao3 yu3] /drizzle/\n\
        濟 济 [ji4] /to aid/\n南 南 [nan2] /south/\n濟南 济南 [Ji3 nan2] /capital of Shandong/\n";
    translation.dictionary = Some(Dictionary::parse(entries, ""));
    assert_eq!(readings(&translation), "Xiǎoyǔ|Jǐnán");
}

#[test]
fn a_stored_choice_that_was_cut_short_still_holds() {
    let mut translation = translation("练", "練 练 [lian4] /to drill/to do exercises in the early morning/");
    translation.choices = Choices::read("0\t练\tdo exercises in the…").into();
    assert_eq!(glosses(&translation), "do exercises in the early morning");
}

#[test]
fn a_long_run_is_cut_like_a_short_one() {
    for offset in 0..8 {
        let text = "人".repeat(offset) + &"我不知道".repeat(100);
        assert_eq!(glosses(&with_dictionary(&text, "")), "person|".repeat(offset) + &["I|not|know"; 100].join("|"));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn reading_may_start_at_any_column(text in "(我|不|知|道|是|日|本|大|学|生|卡拉|OK|猫|，| |\n){0,24}") {
        let translation = with_dictionary(&text, "知道是,know it is\n学,learn\n日本,Nippon");
        let columns: Vec<_> = translation.columns_from(0).map(|column| column.span).collect();
        let shown: String = columns.iter().map(|span| &text[span.clone()]).collect();
        prop_assert_eq!(shown.replace(' ', ""), text.replace([' ', '\n'], ""));
        for (index, span) in columns.iter().enumerate() {
            let rest: Vec<_> = translation.columns_from(span.start).map(|column| column.span).collect();
            prop_assert_eq!(&rest[..], &columns[index..]);
        }
    }
}

#[test]
fn a_typed_gloss_and_reading_hold_in_their_place_alone() {
    for glossary in ["", "行,go\n"] {
        let mut translation = with_dictionary("行，行", glossary);
        let first = glosses(&translation).split('|').next().unwrap().to_owned();
        let mut choices = Choices::default();
        choices.choose_here(6, "行", &OwnGloss { gloss: "a\tline".into(), reading: "háng".into() }.to_string());
        translation.choices = Choices::read(&choices.to_string()).into();
        assert_eq!((glosses(&translation), readings(&translation)), (format!("{first}|a line"), "xíng|háng".into()));
    }
}

#[test]
fn any_characters_can_be_made_a_name() {
    let entries = "王 王 [wang2] /king/\n方 方 [fang1] /square/\n天 天 [tian1] /day/\n";
    let name =
        |words| Dictionary::parse(entries, "").name(words).map(|name| format!("{} {}", name.gloss, name.reading));
    assert_eq!(["王方", "天天"].map(name), ["Wang Fang Wáng Fāng", "Tiantian Tiāntiān"].map(|name| Some(name.into())));
    let translation = translation("，王方天。", "");
    let names = translation.possible_names(&translation.columns_from(0).nth(1).unwrap());
    assert_eq!(
        names.into_iter().map(|name| &translation.text[name]).collect::<Vec<_>>(),
        ["方", "方天", "王方", "王方天"]
    );
}
