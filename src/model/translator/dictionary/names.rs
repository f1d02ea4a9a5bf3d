//! Telling the names that no dictionary has, which would otherwise be glossed character by character.
//!
//! A language model wrote the lists. They hold simplified forms, and the dictionary supplies the traditional ones.

use crate::model::translator::glossary::{Glossary, NameKind, Node};
use rustc_hash::FxHashMap;

/// Standing alone, these are nearly always surnames.
const PLAIN_SURNAMES: &str = "王李刘陈杨赵吴徐孙胡朱郭罗郑梁宋唐韩冯邓曹彭肖萧董袁潘蒋蔡杜苏魏吕丁沈姚卢姜崔谭廖贾韦邹孟秦邱尹薛闫阎侯郝\
    龚邵戴莫孔汪范傅陆";
/// These are everyday words too.
const OTHER_SURNAMES: &str =
    "张黄周马何林高谢许曾田余叶程任钟金石夏付方白熊江段雷龙史陶黎贺顾毛万钱严武汤常温康施牛洪包葛齐乔柳倪";
const IN_GIVEN_NAMES: &str = "伟芳娜敏静丽强磊军洋勇艳杰娟涛明超秀霞平刚桂英华玉兰萍红玲芬燕彬鹏辉斌宇浩凯健俊帆帅旭宁龙林欣佳婷琪雪琳\
    晶莉慧颖倩洁莹梅丹云峰波亮飞鑫博文志建国庆春秋冬海江山松柏荣富贵福德仁义礼智忠孝永世光宏振兴卫民东成立新小晓子思雨\
    梓涵轩怡诗嘉泽瑞祥昌盛康安清青树根宝金玮琦瑶璐蓉薇菲芝珍珠凤淑惠美雅婉君贤良善元天宗祖继承绍景正维学家培锦耀汉胜恩\
    鸿翔毅坤乾昊晨曦阳星铭锋钢伦豪雄威晖琴莲菊翠巧盈媛妍茜萱彤悦朗哲儒彦廷启寿延仲伯厚达远";
/// The characters that foreign names are spelt with.
const IN_FOREIGN_NAMES: &str = "阿埃艾爱安昂奥澳巴芭拜班邦保堡鲍贝本彼毕宾波玻伯博勃卜布查达戴丹道德登迪狄蒂丁杜顿俄厄恩尔法凡菲斐费芬丰佛夫弗\
    福甫盖冈戈哥格根贡古圭哈海罕汉豪荷赫黑亨洪侯胡华霍基吉嘉贾杰捷金喀卡凯坎康考柯科克肯库夸奎昆莱赖兰朗劳勒雷蕾黎利莉\
    丽廉烈林琳隆卢鲁露伦罗洛玛马迈麦曼芒梅蒙孟米密敏缪摩莫默姆穆纳娜奈南内妮尼涅宁纽努诺欧帕派潘庞培佩彭皮珀普奇齐乔切\
    琼丘热茹瑞若撒萨塞赛桑瑟森沙莎珊舍申圣施什史士舒丝斯松苏索塔泰坦汤唐特提汀图托陀妥瓦万旺威韦维温文翁沃乌伍武西希锡\
    夏辛休雪逊雅亚扬耶叶伊依易英尤约泽扎詹朱兹孜佐祖噶茨黛薇娃娅琪侬";
/// These are as often words of their own, so they count only between others.
const INSIDE_FOREIGN_NAMES: &str = "里比多加拉那门东因";
const FEWEST_IN_FOREIGN_NAME: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Role {
    PlainSurname,
    OtherSurname,
    Given,
    Foreign,
    InsideForeign,
}

/// The parts that each character can play in a name.
#[derive(Default)]
pub(super) struct Names(FxHashMap<Node, Vec<Role>>);

impl Names {
    pub(super) fn of(entries: &Glossary) -> Self {
        let mut names = Self::default();
        for (role, characters) in [
            (Role::PlainSurname, PLAIN_SURNAMES),
            (Role::OtherSurname, OTHER_SURNAMES),
            (Role::Given, IN_GIVEN_NAMES),
            (Role::Foreign, IN_FOREIGN_NAMES),
            (Role::InsideForeign, INSIDE_FOREIGN_NAMES),
        ] {
            for node in characters.matches(|_| true).flat_map(|character| entries.nodes_of_all_forms(character)) {
                names.0.entry(node).or_default().push(role);
            }
        }
        names
    }

    fn is(&self, character: Option<Node>, role: Role) -> bool {
        character.and_then(|node| self.0.get(&node)).is_some_and(|roles| roles.contains(&role))
    }

    /// The name that these words start with, and its number of characters. Each word is its characters' nodes.
    pub(super) fn at_start<'a>(
        &self,
        words: impl Iterator<Item = &'a [Option<Node>]> + Clone,
    ) -> Option<(NameKind, usize)> {
        let chinese = self.chinese(words.clone());
        match self.foreign(words) {
            Some(length) if chinese.is_none_or(|chinese| length > chinese) => Some((NameKind::Foreign, length)),
            _ => Some((NameKind::Chinese, chinese?)),
        }
    }

    /// A surname and two more characters. After a surname that is also a word, those two must be no word together.
    ///
    /// One more is not enough: it is as often the half of a given name whose other half is not in the list.
    fn chinese<'a>(&self, mut words: impl Iterator<Item = &'a [Option<Node>]>) -> Option<usize> {
        let &[surname] = words.next()? else { return None };
        let is_plain = self.is(surname, Role::PlainSurname);
        if !is_plain && !self.is(surname, Role::OtherSurname) {
            return None;
        }
        let mut given = words.take_while(|word| word.iter().all(|&character| self.is(character, Role::Given)));
        match (given.next()?.len(), given.next().map(<[_]>::len)) {
            (1, Some(1)) => Some(3),
            (2, _) if is_plain => Some(3),
            _ => None,
        }
    }

    /// It takes two characters that stand alone, so that two names that the dictionary has stay two.
    fn foreign<'a>(&self, words: impl Iterator<Item = &'a [Option<Node>]>) -> Option<usize> {
        let (mut length, mut single_characters, mut longest) = (0, 0, None);
        for word in words {
            let fits = |&character: &Option<Node>| {
                self.is(character, Role::Foreign)
                    || ((length > 0 || word.len() > 1) && self.is(character, Role::InsideForeign))
            };
            if !word.iter().all(fits) {
                break;
            }
            length += word.len();
            single_characters += usize::from(word.len() == 1);
            let may_end = word.len() > 1 || self.is(word[0], Role::Foreign);
            if may_end && single_characters > 1 && length >= FEWEST_IN_FOREIGN_NAME {
                longest = Some(length);
            }
        }
        longest
    }
}
