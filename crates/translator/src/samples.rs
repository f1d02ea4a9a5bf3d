//! Texts with their glossaries, to start from.

/// A text with its glossary, to start from.
pub struct Sample {
    /// Its name.
    pub title: &'static str,
    /// The text.
    pub text: &'static str,
    /// The glossary.
    pub glossary: &'static str,
}

/// The samples. They are model-written, and no speaker has checked them.
pub const SAMPLES: [Sample; 2] = [
    Sample {
        title: "Zhuang",
        text: "Mwngz aeu gijmaz? Gou aeu byaek aeuj.\n\
               Daxmeh aeuq noh, gou gwn haeux.\n\
               Aenvih ma gwn noh, daxmeh aeuqheiq.\n\
               Aeq? Baenxlai aek!\n",
        glossary: "# A language model wrote this list.\n# No speaker has checked it.\n\
                   aenvih,because\naeq,huh\naeu,get,want,use,take\naeuj,purple\naeuq,stew\naeuqheiq,get angry\n\
                   baenxlai aek,so much,so very,thanks\n\
                   byaek,vegetable\ndaxmeh,mother\ngijmaz,what\ngou,I,me\ngwn,eat,drink\nma,dog,come back\n\
                   mwngz,you\nnoh,meat\n",
    },
    Sample {
        title: "Mandarin",
        text: "Xiǎo māo hěn è. Tā xiǎng chī yú.\n\
               Tā zǒu dào hé biān, kànjiàn yì tiáo dà yú.\n\
               Yú shuō: “Nǐ hǎo! Nǐ huì yóuyǒng ma?”\n\
               Xiǎo māo bú huì, zhǐhǎo huí jiā hē niúnǎi.\n",
        glossary: "# A language model wrote this story and word list.\n# No speaker has checked them.\n\
                   bú huì,cannot,will not\nchī,eat\ndà,big\nè,hungry\nhé biān,riverside\nhē,drink\nhěn,very\n\
                   huí jiā,go home\nhuì,can,will,meeting\nkànjiàn,see\nma,(question)\nmāo,cat\nnǐ,you\nnǐ hǎo,hello\n\
                   niúnǎi,milk\nshuō,say,speak\ntā,it,he,she\nxiǎng,want to,think,miss\nxiǎo,little,young\n\
                   yì tiáo,a,one\nyóuyǒng,swim\nyú,fish\nzǒu dào,walk to\n",
    },
];
