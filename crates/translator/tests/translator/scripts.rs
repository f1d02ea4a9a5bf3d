//! Scripts without spaces, affixes, and letters that are equal in some way.

use crate::helpers::{glosses, loaded, pairs, translation};
use base::Resumable;
use proptest::prelude::*;
use testing::seeded;
use translator::{Coverage, Translation};

fn assert_pairs(text: &str, glossary: &str, expected: &str) {
    assert_eq!(pairs(&translation(text, glossary)), expected);
}

#[test]
fn unspaced_scripts_are_segmented_by_the_glossary() {
    assert_pairs(
        "ねこはミルクをのむ。",
        "ねこ,cat\nは,TOP\nを,OBJ",
        "ねこ=cat|は=TOP|ミルク=------|を=OBJ|のむ。=----",
    );
    assert_pairs("きょうﾊﾟﾝ", "き,tree\nパン,bread", "きょう=------|ﾊﾟﾝ=bread");
    assert_pairs("ແມວກິນປາ", "ແມວ,cat\nກິນ,eat\nປາ,fish", "ແມວ=cat|ກິນ=eat|ປາ=fish");
    assert_eq!(glosses(&translation("ឆ្មា\u{200B}ស៊ីត្រី", "ឆ្មា,cat\nស៊ី,eat\nត្រី,fish\nរី,no")), "cat|eat|fish");
    // No word starts after a vowel that is written before its consonant, or ends before one that is written after.
    assert_pairs("แมวกา", "มว,no\nก,no", "แมวกา=-----");
    let coverage = Coverage::new(translation("たべますミルク", "たべます,eat")).finish();
    assert_eq!((coverage.known_words(), coverage.words()), (1, 2));
}

#[test]
fn a_typed_space_is_crossed_only_between_whole_groups() {
    let glossary = "是,be\n是日,this day\n日本,Japan\n日本人,Japanese\n他是,he is";
    assert_eq!(
        glosses(&translation("是 日本，是 日，日本 人，日 本 人，我是 日，日本 人们", glossary)),
        "be|Japan|this day|Japanese|Japanese|---|be|---|Japan|---|---"
    );
}

#[test]
fn prefixes_and_suffixes() {
    let french =
        "l',the\nd’,of\nqu',that\neau,water\neau de vie,brandy\nd'accord,agreed\nbeaucoup d',much\ndit,says\n-il,he";
    assert_pairs("« L’eau de vie », d'accord", french, "«=|L’=the|eau de vie=brandy|»,=|d'accord=agreed");
    assert_pairs(
        "(qu'l'or) beaucoup d'eau, dit-il. l",
        french,
        "(qu'=that|l'=the|or)=---|beaucoup d'=much|eau,=water|dit=says|-il.=he|l=---",
    );
    assert_pairs("un po' dell'acqua", "po',bit\ndell',of the\nacqua,water", "un=---|po'=bit|dell'=of the|acqua=water");
    let korean =
        "이,this\n-이/가,SUBJ\n~에서,at\n-는,TOP\n-(으)로,to\n집,house\n서울 대학교,SNU\n사과,apple\n사,four\n-과,and";
    assert_pairs(
        "이 집이 집에서는 집으로",
        korean,
        "이=this|집=house|이=SUBJ|집=house|에서=at|는=TOP|집=house|으로=to",
    );
    assert_pairs("서울 대학교로 사과 휴가 가", korean, "서울 대학교=SNU|로=to|사과=apple|휴가=----|가=---");
    assert_pairs("والكتاب ولد", "و-,and\nال-,the\nكتاب,book", "و=and|ال=the|كتاب=book|ولد=---");
    assert_pairs(
        "Ankara'da cats cat's",
        "Ankara,Ankara\n-da,in\ncat,cat\n's,of",
        "Ankara=Ankara|'da=in|cats=----|cat=cat|'s=of",
    );
}

#[test]
fn dotted_and_dotless_i() {
    let glossary = "kir,dirt\nkır,field\nIşık,light\nİzmir,Izmir\nsıra,row\nbir,one";
    let text = "kır kir KIR KİR Kır ışık IŞIK izmir Izmir sira bır BIR";
    assert_eq!(
        glosses(&translation(text, glossary)),
        "field|dirt|field|dirt|field|light|light|Izmir|Izmir|----|---|one"
    );
}

#[test]
fn loose_look_up_leaves_the_marks_that_make_letters() {
    let glossary = loaded("الله,God\nשלום,peace\nかき,oyster\nกน,no\nकल,yesterday", |options| {
        options.ignore_accents = true
    });
    assert_eq!(glosses(&Translation::new("ٱللّٰهِ שָׁלוֹם かぎ กิน कुल".into(), glossary)), "God|peace|----|---|---");
    assert_eq!(glosses(&translation("كِتَاب كتـاب", "كتاب,book")), "----|book");
}

#[test]
fn look_alikes_match() {
    assert_eq!(
        glosses(&translation("⻓⼤ 学\u{200B}生 ﬁn ＯＫ", "长大,grow\n学生,student\nfin,end\nok,fine")),
        "grow|student|end|fine"
    );
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn split_words_lose_nothing_and_can_be_read_on_from_any_column(
        text in "(l|'|-|eau|s|un|집|이|ね|こ|ー|แ|ม|ิ|\u{200B}| |,|\n|中){0,20}",
    ) {
        let translation = translation(&text, "l',the\neau,water\n-s,PL\nun-,not\n's,of\n집,house\n-이,SUBJ\nねこ,cat\nแม,x");
        let columns: Vec<_> = translation.columns_from(0).collect();
        let kept: String = columns.iter().map(|column| &text[column.span.clone()]).collect();
        prop_assert_eq!(kept.replace(' ', ""), text.replace([' ', '\n'], ""));
        for pair in columns.windows(2) {
            prop_assert_eq!(translation.columns_from(pair[0].span.end).next().unwrap().words.start, pair[1].words.start);
        }
    }
}
