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
pub const SAMPLES: [Sample; 3] = [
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
        title: "Pinyin",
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
    Sample {
        title: "Chinese",
        text: "小猫很饿。它想吃鱼。\n它走到河边，看见一条大鱼。\n鱼说：“你好！你会游泳吗？”\n小猫不会，只好回家喝牛奶。\n",
        glossary: "# A language model wrote this story and word list.\n# No speaker has checked them.\n\
            Hanzi,Pinyin,English\n不会,bú huì,cannot\n吃,chī,eat\n大,dà,big\n河边,hé biān,riverside\n\
            喝,hē,drink\n很,hěn,very\n回家,huí jiā,go home\n会,huì,can; will; meeting\n看见,kànjiàn,see\n\
            吗,ma,(question)\n猫,māo,cat\n你,nǐ,you\n你好,nǐ hǎo,hello\n牛奶,niúnǎi,milk\n说,shuō,say; speak\n\
            它,tā,it\n想,xiǎng,want to; think; miss\n小,xiǎo,little; young\n一条,yì tiáo,a\n游泳,yóuyǒng,swim\n\
            鱼,yú,fish\n只好,zhǐhǎo,have to\n走到,zǒu dào,walk to\n",
    },
];
