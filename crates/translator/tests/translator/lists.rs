//! Word lists as people have them. The lists here are model-written.

use crate::class_lists::suggested;
use crate::helpers::{case, exported, glosses, loaded, options_of, senses, translation};
use testing::table;
use translator::{Format, Glossary, Options, Separator, Translation};

#[test]
fn known_lists() {
    let rows = table("lists/expected.tsv");
    assert_eq!(rows.len(), 28);
    for row in rows {
        let [name, text, glossary, query, english] = &row[..] else { panic!("{row:?}") };
        let file = |file: &str| case(&format!("lists/{name}/{file}"));
        let glossary = loaded(&file(glossary), |options| *options = options_of(query));
        let output = exported(&Translation::new(file(text).into(), glossary), Format::Text { width: 80 });
        let lower_lines = output.lines().filter(|line| !line.is_empty()).skip(1).step_by(2);
        assert_eq!(lower_lines.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" "), *english, "{name}");
    }
}

/// Each list must give its word these senses, and have no problem.
fn assert_read(lists: &[(&str, &str, &str)]) {
    let wrong = lists.iter().filter_map(|(source, word, expected)| {
        let glossary = Glossary::parse(source);
        let found = senses(&glossary, word);
        (found != *expected || !glossary.problems().is_empty())
            .then(|| format!("{source:?}: {word} is {found}, not {expected}. {:?}", glossary.problems()))
    });
    assert_eq!(wrong.collect::<Vec<_>>().join("\n"), "");
}

#[test]
fn columns_are_told_by_what_they_hold() {
    assert_read(&[
        ("HSK1,书,書,shū,book; letter,noun\nHSK2,买,買,mǎi,buy,verb", "書", "book|letter"),
        ("17\tN5\t食べる\tたべる\ttaberu\tto eat\n18\tN5\t山\tやま\tyama\tmountain", "たべる", "to eat"),
        ("たべる,食べる,to eat\nああ,,like that", "食べる", "to eat"),
        (",ああ,like that\n青,あお,blue", "ああ", "like that"),
        ("māo,猫,cat", "猫", "cat"),
        ("māo,cat,猫\ngǒu,dog,狗", "狗", "dog"),
        ("cat,猫,māo\ndog,狗,gǒu", "猫", "cat"),
        ("我,wo,I\n喝,he,drink\n水,shui,water", "喝", "drink"),
        ("猫,neko,cat\n犬,inu,dog", "犬", "dog"),
        ("貓,ㄇㄠ,cat", "貓", "cat"),
        ("绿,lu:4,green\n女儿,nv3 er2,daughter\n哪儿,na3r5,where", "绿", "green"),
        ("爱,ài,v.,love\n八,bā,num.,eight", "爱", "love"),
        ("爱,1,love\n茶,1,tea", "爱", "love"),
        ("买,買,buy\n书,書,book", "買", "buy"),
        ("猫,māo,我有一只猫。,cat\n狗,gǒu,狗很大。,dog", "猫", "cat"),
        ("猫,māo,кошка", "猫", "кошка"),
        ("Food,米,rice\nFood,茶,tea\nFood,肉,meat", "茶", "tea"),
        ("A1,gato,cat\nB2,ocio,leisure", "ocio", "leisure"),
        ("2,gato,cat\n1,pan,bread\n1,sal,salt", "gato", "cat"),
        ("gato,m,cat\nmesa,f,table", "mesa", "table"),
        ("to eat\t吃\ncat\t猫", "猫", "cat"),
        ("我,wǒ,I,me\n他,tā,he\n猫,cat", "我", "I|me"),
        ("我,wǒ,I,me\n他,tā,he\n猫,cat", "猫", "cat"),
        ("1,gato,cat\n2,pan,bread", "pan", "bread"),
        ("数,shù,number\n词,cí,word", "词", "word"),
        ("I; me\twǒ\two3\t我\t我\nbook\tshū\tshu1\t書\t书", "书", "book"),
        ("猫,?,cat\n喝,he1,drink\n水,shui3,water", "水", "water"),
        ("歯,は,tooth\nは,は,TOP", "は", "TOP"),
    ]);
}

#[test]
fn a_plain_glossary_is_not_second_guessed() {
    for (source, word, expected) in [
        ("男,man,male", "男", "man|male"),
        ("男,man,male\n你,you,thou\n他,he,him", "你", "you|thou"),
        ("男,man,male\n女,woman,female", "女", "woman|female"),
        ("あめ,rain,candy\nうみ,sea,ocean", "うみ", "sea|ocean"),
        ("咖啡馆,café,coffee shop\n猫,cat,feline", "咖啡馆", "café|coffee shop"),
        ("uno,one,1\ndos,two,2", "dos", "two|2"),
        ("1,one,first\n2,two,second", "2", "two|second"),
        ("10,ten,X\n5,five,V", "10", "ten|X"),
        ("aeu,get; want,1 thing 2 things", "aeu", "get; want|1 thing 2 things"),
        ("aeu,get - want\ngou,I: me\nma,a = b", "gou", "I: me"),
        ("ma,dog\nma,dog,come\nma,back", "ma", "dog|dog|come|back"),
        ("aeu,<b>get</b><br>", "aeu", "<b>get</b><br>"),
        ("猫,noun cat", "猫", "noun cat"),
        ("yenzgyang,word,meaning\nma,dog", "yenzgyang", "word|meaning"),
        ("haeuq,back,part\nma,dog", "haeuq", "back|part"),
        ("palabra,word,meaning\ngato,cat", "palabra", "word|meaning"),
        ("significado,import,term\ngato,cat", "significado", "import|term"),
        ("inglés,English\ngato,cat", "inglés", "English"),
        ("Englisch,English,British\nHund,dog", "Englisch", "English|British"),
        ("Rücken,Back\nHund,Dog", "Rücken", "Back"),
        ("英国,English,British\n猫,cat", "英国", "English|British"),
        ("Yinghyij,English", "Yinghyij", "English"),
        ("Hund,dog\nEngländer,English,Englishman\nTür,door", "Hund", "dog"),
        ("집,house,home\n책,book,volume", "집", "house|home"),
    ] {
        let glossary = Glossary::parse(source);
        assert_eq!((senses(&glossary, word).as_str(), &glossary.layout().guess), (expected, &None), "{source}");
    }
}

#[test]
fn headers() {
    assert_read(&[
        ("expression,reading,meaning,tags,guid\n足; 脚,あし,foot; leg,JLPT N5,\"a,b\"", "脚", "foot|leg"),
        ("kanji,kana,meaning\n～円,～えん,yen", "円", "yen"),
        ("id,hsk_level,simplified,traditional,pinyin,definition\n1,1,书,書,shū,book", "書", "book"),
        ("Word,Word type,English,English example\ngato,noun,cat,A cat sleeps.", "gato", "cat"),
        ("Vocab-expression,Vocab-kana,Vocab-meaning\n山,やま,mountain", "山", "mountain"),
        ("Hanzi,Pinyin,Deutsch\n猫,māo,Katze", "猫", "Katze"),
        ("Hanzi,Pinyin,Deutsch\n猫,māo,Katze", "Hanzi", "none"),
        ("単語,読み,意味\n山,やま,mountain", "山", "mountain"),
        ("sep=;\r\ngato;cat, puss", "gato", "cat, puss"),
    ]);
    assert_eq!(Glossary::parse("sep=|\na,b|c").layout().separator, Separator::Bar);
}

#[test]
fn headers_in_other_languages_and_with_grammar_columns() {
    for (source, word, expected) in [
        ("Deutsch;Plural;Englisch\nHund;Hunde;dog\nTür;Türen;door\nBuch;Bücher;book", "Hund", "dog"),
        ("Wort;Artikel;Bedeutung\nHund;der;dog\nTür;die;door\nBuch;das;book", "Hund", "dog"),
        ("Artikel;Wort;Plural;Englisch\nder;Hund;Hunde;dog\ndie;Tür;Türen;door", "Hund", "dog"),
        ("Wort + Artikel;Bedeutung\nHund (der);dog", "Hund", "dog"),
        ("Verb;Präteritum;Übersetzung\ngehen;ging;go", "gehen", "go"),
        ("Infinitive,Past,Participle,English\ngehen,ging,gegangen,go\nsehen,sah,gesehen,see", "gehen", "go"),
        ("Article,Noun,Plural,English\nder,Hund,Hunde,dog", "Hund", "dog"),
        ("Kiswahili,Wingi,English\nkitabu,vitabu,book", "kitabu", "book"),
        ("Mot français;Pluriel;Mot anglais\ncheval;chevaux;horse", "cheval", "horse"),
        ("artículo,palabra,inglés\nel,gato,cat", "gato", "cat"),
        ("Parola,Plurale,Traduzione\nuovo,uova,egg", "uovo", "egg"),
        ("PALAVRA,PLURAL,INGLÊS\npão,pães,bread", "pão", "bread"),
        ("Слово;Род;Перевод\nдом;м;house", "дом", "house"),
        ("한국어,로마자,영어\n집,jip,house", "집", "house"),
        ("番号,日本語,品詞,英訳\n1,山,名詞,mountain", "山", "mountain"),
        ("序号,词语,拼音,词性,英文释义\n1,人,rén,名,person", "人", "person"),
    ] {
        let glossary = Glossary::parse(source);
        let layout = glossary.layout();
        assert_eq!(senses(&glossary, word), expected, "{source}");
        assert_eq!((layout.header_line, &layout.guess), (Some(1), &None), "{source}");
    }
}

#[test]
fn a_column_that_may_be_a_romanisation_is_a_guess() {
    for (source, word) in
        [("집\tjip\thouse\n물\tmul\twater\n책\tchaek\tbook", "집"), ("дом;dom;house\nвода;voda;water", "дом")]
    {
        let [alternative] = &suggested(&translation(word, source))[..] else { panic!("{source}") };
        assert_eq!(
            (&alternative.label, alternative.is_better),
            (&format!("Other columns: “{word}” means “house”"), false)
        );
        let changed = loaded(source, |options| *options = alternative.options.clone());
        assert_eq!((senses(&changed, word).as_str(), &changed.layout().guess), ("house", &None));
    }
    for source in ["집\thouse\thome\n물\twater", "gato,cat,tom\npan,bread,loaf"] {
        assert_eq!(Glossary::parse(source).layout().guess, None, "{source}");
    }
}

#[test]
fn flashcard_programs() {
    let anki = "#separator:Semicolon\n#html:true\n#notetype column:1\n#tags column:5\n";
    assert_read(&[
        (
            &format!("{anki}Basic;sal;\"<div>salt &amp; wit</div><div>grace&#33;</div>\";Mucha sal.;food"),
            "sal",
            "salt & wit|grace!",
        ),
        ("#separator:tab\n#html:false\nmenor\ta <b> c\tx", "menor", "a <b> c"),
        ("#separator:tab\n#deck column:1\nSpanish,gato,<b>cat</b>", "gato", "cat"),
        ("#deck column:1\nSpanish\tespalda\tback", "espalda", "back"),
        ("#separator:comma\n#columns:English,Spanish\ncat,gato", "gato", "cat"),
        ("#html:true\n#deck column:1\nCore\t 日本[にほん] 語[ご]\t<img src=a.png>\tJapanese", "日本語", "Japanese"),
        ("#html:true\n<ruby>山<rt>やま</rt></ruby>\tmountain", "山", "mountain"),
        ("gato[sound:g.mp3]\tcat<br />tom", "gato", "cat|tom"),
        ("#html:true\n猫\tmāo<br>cat\n你好\tnǐ hǎo<br>hello", "你好", "hello"),
        ("猫 māo\tcat\n狗 (gǒu)\tdog", "猫", "cat"),
        ("猫\t(māo) cat\n狗\tgǒu - dog", "狗", "dog"),
        ("//A\n学生[學-]\txue2sheng5\tstudent\u{EAB1}\u{EAB2}pupil\u{EAB3}", "學生", "student|pupil"),
        (
            "// A/B\n爱[愛]\tai4\tverb 1 love 爱家 ài jiā love home 2 [with 好] like; enjoy noun affection",
            "愛",
            "love|like|enjoy|affection",
        ),
        ("本\tben3\tmeasure word for books\n书\tshu1\tnoun book", "本", "measure word for books"),
        ("gato,cat;perro,dog;pan,bread;", "perro", "dog"),
        ("gato\tcat; tom;perro\tdog", "gato", "cat|tom"),
        ("gato - cat; perro - dog", "perro", "dog"),
        ("猫,māo,cat;狗,gǒu,dog", "狗", "dog"),
    ]);
}

#[test]
fn typed_lists() {
    assert_read(&[
        ("1. gato - cat, tom\n2. pan - bread", "gato", "cat|tom"),
        ("1)\tgato – cat\n2)\tpan—bread", "pan", "bread"),
        ("1 gato = cat\n2 pan=bread", "pan", "bread"),
        ("1 - gato - cat\n2 - pan - bread", "pan", "bread"),
        ("1 - one\n2 - two", "2", "two"),
        ("• gato: cat\n- hora: time: 10:30", "hora", "time: 10:30"),
        ("1、猫：cat\n2、狗：dog", "狗", "dog"),
        ("猫 - māo - cat\n狗 - gǒu - dog", "狗", "dog"),
        ("arc-en-ciel - rainbow\nmil - 1,000\npan- bread", "arc-en-ciel", "rainbow"),
        ("arc-en-ciel - rainbow\nmil - 1,000\npan- bread", "mil", "1,000"),
        ("Hund (m, -e) - dog\nKatze, -n - cat\nMaus - mouse", "Katze", "cat"),
        ("1.\tgato\tcat\n2.\tpan\tbread", "pan", "bread"),
        ("书\t1. book 2. letter", "书", "book|letter"),
    ]);
}

#[test]
fn heads_with_notes_and_alternatives() {
    let list = "¿qué tal?\thow are you\n(sich) freuen\tbe glad\nbueno/a\tgood\nel/la guía\tguide\n会（动）\tcan\n\
                有（一）点儿\ta bit\n爸爸｜爸\tdad\n本1\troot\nga\u{200B}to\u{FEFF}\tcat\n⻢上\tat once\nC#\tlanguage";
    let text = "¿Qué tal? freuen sich freuen buena a el guía la guía el 会动 有点儿有一点儿爸本 gato 马上 C";
    let expected = "how are you|be glad|be glad|good|---|guide|guide|---|can|---|a bit|a bit|dad|root|cat|at once|---";
    assert_eq!(glosses(&translation(text, list)), expected);
    assert_eq!(Glossary::parse(list).problems().len(), 1);
}

#[test]
fn a_quoted_cell_may_hold_line_ends_but_stray_quotes_swallow_nothing() {
    let cells = Glossary::parse("a,\"one\r\n\r\ntwo, \"\"three\"\"\",four\r\nlost\r\nb, \"x, y\" ,z");
    assert_eq!([senses(&cells, "a"), senses(&cells, "b")], ["one|two, \"three\"|four", "x, y|z"]);
    assert_eq!(cells.problems(), ["Line 4: “lost” has no sense, and is skipped."]);
    for source in [
        "a,\"one\nb,two\nc,inch\"",
        "a,\"one\nb,two\nc,\"three\"",
        "a,\"one\nb,two\",x",
        "\"a,one\nb,two\nc\",three",
        "a, \"one\nb, two\nc, inch\"",
        "a\tx\t\"one\nb\ttwo\nc\tinch\"",
        "a，\"one\nb，two\nc，inch\"",
    ] {
        let glossary = Glossary::parse(source);
        assert!(senses(&glossary, "b").starts_with("two") && senses(&glossary, "a").ends_with("one"), "{source}");
        assert!(glossary.problems()[0].contains("a quote that never closes"), "{source}");
    }
}

#[test]
fn a_guess_is_told_and_a_suggestion_changes_it() {
    let source = "2,猫,貓,māo,cat\n1,水,水,shuǐ,water";
    let glossary = Glossary::parse(source);
    let guess = glossary.layout().guess.clone().unwrap();
    assert_eq!(guess.description, "The columns are a guess: “猫” means “cat”.");
    assert_eq!(glossary.layout().reading_column(&(0..usize::MAX)), Some(3));
    let confirmed = loaded(source, |options| *options = guess.confirmed.clone());
    assert_eq!((senses(&confirmed, "貓").as_str(), &confirmed.layout().guess), ("cat", &None));
    let guess = |source: &str| Glossary::parse(source).layout().guess.clone().unwrap();
    for source in ["猫\tmāo\n狗\tgǒu", "书,書,shū", "山,やま"] {
        assert!(guess(source).description.contains("no English"), "{source}");
    }
    for (source, word, expected) in [("cat,猫", "猫", "cat"), ("a,b;c,d", "a", "b;c|d")] {
        let changed = loaded(source, |options| *options = suggested(&translation(word, source))[0].options.clone());
        assert_eq!(senses(&changed, word), expected);
    }
    let titled = Glossary::parse("Kanji,Kana,English\n山,やま,mountain");
    assert_eq!((&titled.layout().guess, titled.layout().reading_column(&(0..usize::MAX))), (&None, Some(1)));
}

#[test]
fn options_as_pairs() {
    let query = "separator=dash&columns=unused,head,sense&header=0&split=0&loose=1&cards=1&between=%23%23&forms=1";
    let written = options_of(query).to_params();
    assert_eq!(written.to_string(), query);
    assert!(written.iter().map(|(name, _)| name).eq(Options::NAMES.iter().copied()));
    assert_eq!(Options::default().to_params().to_string(), "");
    assert_eq!(Options::default().set("header", "yes").unwrap_err().to_string(), "“yes” is not one of 0 or 1.");
}
