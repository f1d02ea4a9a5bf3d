//! Chinese words whose gloss, reading or extent depends on what stands beside them.

use crate::chinese::readings;
use crate::helpers::{glosses, pairs, senses, translation};
use translator::{Choices, Dictionary, Glossary, Translation};

/// Model-written entries in CC-CEDICT's format.
const ENTRIES: &str = "只 只 [zhi3] /only/\n隻 只 [zhi1] /classifier for animals/\n貓 猫 [mao1] /cat/CL:隻|只[zhi1]/\n\
    本 本 [ben3] /origin/this/classifier for books/\n杯 杯 [bei1] /cup/classifier for drinks/\n這 这 [zhe4] /this/\n\
    一 一 [yi1] /one/\n兩 两 [liang3] /two/\n二 二 [er4] /two/\n三 三 [san1] /three/\n九 九 [jiu3] /nine/\n\
    十 十 [shi2] /ten/\n百 百 [bai3] /hundred/\n萬 万 [wan4] /myriad/\n零 零 [ling2] /zero/\n第 第 [di4] /ordinal/\n\
    之一 之一 [zhi1 yi1] /one of/\n條 条 [tiao2] /classifier for long things/\n三條 三条 [san1 tiao2] /three of a kind/\n\
    我 我 [wo3] /I/\n跑 跑 [pao3] /to run/\n很 很 [hen3] /very/\n了 了 [le5] /completed/\n\
    得 得 [de2] /to obtain/\n得 得 [de5] /particle of degree/\n得 得 [dei3] /to have to/\n\
    長 长 [chang2] /long/\n長 长 [zhang3] /to grow/\n等 等 [deng3] /to wait/and so on/\n花 花 [hua1] /flower/to spend/\n\
    人 人 [ren2] /person/\n人人 人人 [ren2 ren2] /everyone/\n人生 人生 [ren2 sheng1] /life/\n生 生 [sheng1] /to be born/\n\
    馬 马 [ma3] /horse/\n麗 丽 [li4] /fair/\n張 张 [zhang1] /classifier for sheets/\n東 东 [dong1] /east/\n\
    小 小 [xiao3] /small/\n老 老 [lao3] /old/\n王 王 [wang2] /king/\n姓 姓 [xing4] /to be surnamed/\n\
    老師 老师 [lao3 shi1] /teacher/\n匹 匹 [pi3] /classifier for horses/\n軍 军 [jun1] /army/\n堃 堃 [kun1] /earth/\n\
    固 固 [gu4] /firm/\n臼 臼 [jiu4] /mortar/\n湖 湖 [hu2] /lake/\n和 和 [he2] /and; with/\n\
    一起 一起 [yi1 qi3] /together/\n從 从 [cong2] /from/\n起 起 [qi3] /to rise/starting from/\n\
    個 个 [ge4] /classifier for things/\n個人 个人 [ge4 ren2] /individual/\n大 大 [da4] /big/\n夫 夫 [fu1] /man/\n\
    大夫 大夫 [dai4 fu5] /doctor/\n高 高 [gao1] /high/\n清 清 [qing1] /clear/\n高清 高清 [gao1 qing1] /high definition/\n\
    手 手 [shou3] /hand/\n心 心 [xin1] /heart/\n手心 手心 [shou3 xin1] /palm/\n";
const FREQUENCIES: &str = "90000 我 人 了 这 很 得 只 小 老 条 本 等 长 军 跑 高 清\n\
    9000 生 马 张 王 东 姓 老师 花 杯 猫 匹 之一 一起 个人 大夫\n4000 人生 手 心\n2000 人人\n1 丽\n";

fn read(text: &str) -> Translation {
    let mut translation = translation(text, "");
    translation.dictionary = Some(Dictionary::parse(ENTRIES, FREQUENCIES));
    translation
}

fn assert_read(cases: &[(&str, &str, &str)]) {
    for &(text, expected, reading) in cases {
        assert_eq!((&*glosses(&read(text)), &*readings(&read(text))), (expected, reading), "{text}");
    }
}

#[test]
fn what_can_be_a_classifier_is_one_after_a_number() {
    assert_read(&[
        ("一只猫只跑", "one|(classifier)|cat|only|run", "yī|zhī|māo|zhǐ|pǎo"),
        ("這隻，3 只", "this|(classifier)|3|(classifier)", "zhè|zhī||zhī"),
        ("两本，本", "two|(classifier)|this", "liǎng|běn|běn"),
        ("两杯", "two|cup", "liǎng|bēi"),
        ("之一只跑", "one of|only|run", "zhīyī|zhǐ|pǎo"),
        ("一，只\n3\n只", "one|only|3|only", "yī|zhǐ||zhǐ"),
    ]);
}

#[test]
fn a_neighbour_picks_the_sense_and_with_it_the_reading() {
    assert_read(&[
        ("我得跑，跑得很", "I|have to|run|run|(degree)|very", "wǒ|děi|pǎo|pǎo|de|hěn"),
        ("我得了", "I|obtain|(completed)", "wǒ|dé|le"),
        ("長得很長", "grow|(degree)|very|long", "zhǎng|de|hěn|cháng"),
        ("等我，猫等", "wait|I|cat|and so on", "děng|wǒ|māo|děng"),
        ("花了，花", "spend|(completed)|flower", "huā|le|huā"),
    ]);
}

#[test]
fn a_word_nearby_counts_within_its_clause() {
    for (text, expected) in [
        ("我和猫一起跑", "I|with|cat|together|run"),
        ("我和猫，一起跑", "I|and|cat|together|run"),
        ("从我起，猫起", "from|I|starting from|cat|rise"),
    ] {
        assert_eq!(glosses(&read(text)), expected);
    }
    assert!(glosses(&read(&format!("我和{}一起", "猫".repeat(10)))).starts_with("I|and|"));
}

#[test]
fn frequencies_give_way_where_they_mislead() {
    assert_eq!(glosses(&read("两个人，个人")), "two|(classifier)|person|individual");
    assert_eq!(glosses(&read("手心")), "palm");
}

#[test]
fn a_choice_and_the_glossary_outrank_the_neighbours() {
    let mut chosen = read("一只，只");
    chosen.choices = Choices::read("3\t只\tonly\n9\t只\t(classifier)").into();
    assert_eq!((&*glosses(&chosen), &*readings(&chosen)), ("one|only|(classifier)", "yī|zhǐ|zhī"));
    let mut listed = read("一只，姓王");
    listed.glossary = Glossary::parse("只,just\n王,monarch");
    assert_eq!(glosses(&listed), "one|just|be surnamed|monarch");
}

#[test]
fn the_classifier_of_a_noun_is_none_of_its_senses() {
    assert_eq!(senses(Dictionary::parse(ENTRIES, "").entries(), "猫"), "cat");
}

#[test]
fn a_number_is_one_word() {
    assert_read(&[
        ("第三条", "3rd|(classifier)", "dìsān|tiáo"),
        ("三条", "three|(classifier)", "sān|tiáo"),
        ("第十二，九十二", "12th|92", "dìshí'èr|jiǔshí'èr"),
        ("一九九零", "1990", "yījiǔjiǔlíng"),
        ("两三人", "two|three|person", "liǎng|sān|rén"),
    ]);
    assert_eq!(glosses(&read("一百零二，一百二，三十万零九，三 十")), "102|120|300,009|three|ten");
}

#[test]
fn a_time_is_one_word_but_not_by_the_rules_of_the_exercise() {
    assert_eq!(pairs(&read("我3:30跑，1：05：30。3: 30")), "我=I|3:30=3:30|跑，=run|1：05：30。=1：05：30|3:=3|30=30");
    assert_eq!(pairs(&translation("3:30", "")), "3:=3|30=30");
}

#[test]
fn a_doubled_character_stays_together() {
    assert_eq!(glosses(&read("人人生，人生")), "everyone|be born|life");
}

#[test]
fn short_names_are_told_from_words() {
    assert_read(&[
        ("马丽，张东跑", "Ma Li|Zhang Dong|run", "Mǎ Lì|Zhāng Dōng|pǎo"),
        ("小王，老張，小丽", "Xiao Wang|Lao Zhang|Xiao Li", "Xiǎo Wáng|Lǎo Zhāng|Xiǎo Lì"),
        ("姓马，王老师", "be surnamed|Ma|Wang|teacher", "xìng|Mǎ|Wáng|lǎoshī"),
        ("王大夫", "Wang|doctor", "Wáng|dàifu"),
        ("高清", "high definition", "gāoqīng"),
        ("张东堃", "Zhang Dongkun", "Zhāng Dōngkūn"),
        ("王堃跑", "Wang Kun|run", "Wáng Kūn|pǎo"),
        ("固臼湖，固臼跑", "Gujiu|lake|firm|mortar|run", "Gùjiù|hú|gù|jiù|pǎo"),
        ("我臼湖", "I|mortar|lake", "wǒ|jiù|hú"),
        ("一张东", "one|(classifier)|east", "yī|zhāng|dōng"),
        ("一匹小马", "one|(classifier)|small|horse", "yī|pǐ|xiǎo|mǎ"),
    ]);
}

#[test]
fn a_name_that_the_user_joins_or_lists_is_read_with_capitals() {
    let mut joined = read("王军，猫跑");
    assert_eq!(readings(&joined), "wáng|jūn|māo|pǎo");
    joined.choices = Choices::read("*\t王军\t join\n*\t猫跑\t join").into();
    assert_eq!(readings(&joined), "Wáng Jūn|māo pǎo");
    for (glossary, reading) in [("王军,Wang Jun", "Wáng Jūn|māo pǎo"), ("王军,royal army", "wáng jūn|māo pǎo")]
    {
        joined.glossary = Glossary::parse(glossary);
        assert_eq!(readings(&joined), reading);
    }
}
