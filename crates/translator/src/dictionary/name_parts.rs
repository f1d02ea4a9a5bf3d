//! The characters that names are made of.
//!
//! A language model wrote the lists. They hold simplified forms, and the dictionary supplies the traditional ones.

/// Standing alone, these are nearly always surnames.
const PLAIN_SURNAMES: &str = "王李刘陈杨赵吴徐孙胡朱郭罗郑梁宋唐韩冯邓曹彭肖萧董袁潘蒋蔡杜苏魏吕丁沈姚卢姜崔谭廖贾韦邹孟秦邱尹薛闫阎侯郝\
    龚邵戴莫孔汪范傅陆裴樊靳聂翟殷邢俞詹卓祁滕邬鄢岑隋瞿褚阮骆蒲欧鲍佟竺邝缪臧荀嵇闵虞庾冉晏柯耿尤蔺郦窦屈甄奚";
/// These are nouns and adjectives too.
const OTHER_SURNAMES: &str =
    "张黄周马何林高谢田叶程钟石夏熊江雷龙陶黎贺顾毛严汤温康施牛洪葛齐乔柳倪庄柴苗凌岳颜鲁厉霍梅甘舒纪童焦艾卫穆";
/// These so often stand before a verb or a noun that only a whole given name shows them to be surnames.
const DOUBTFUL_SURNAMES: &str = "许曾余任金付方白段史万钱武常包章安关赖庞盛伍席祝荣季曲桑桂喻毕牟辛裘申戚郁匡";
const BEFORE_SURNAMES: &str = "小老";
/// After 小, these make the names of children in textbooks.
const IN_PET_NAMES: &str = "明红丽刚芳玲英兰伟亮婷";
const IN_GIVEN_NAMES: &str = "伟芳娜敏静丽强磊军洋勇艳杰娟涛明超秀霞平刚桂英华玉兰萍红玲芬燕彬鹏辉斌宇浩凯健俊帆帅旭宁龙林欣佳婷琪雪琳\
    晶莉慧颖倩洁莹梅丹云峰波亮飞鑫博文志建国庆春秋冬海江山松柏荣富贵福德仁义礼智忠孝永世光宏振兴卫民东成立新小晓子思雨\
    梓涵轩怡诗嘉泽瑞祥昌盛康安清青树根宝金玮琦瑶璐蓉薇菲芝珍珠凤淑惠美雅婉君贤良善元天宗祖继承绍景正维学家培锦耀汉胜恩\
    鸿翔毅坤乾昊晨曦阳星铭锋钢伦豪雄威晖琴莲菊翠巧盈媛妍茜萱彤悦朗哲儒彦廷启寿延仲伯厚达远经士克大中王帝侯\
    增逸汝瑜珊琼璇瑾懿曜睿弘彪骏麟鹤谦恒恺钧铮霖泓浚淳湘沛锡炳焕煜熙荫荃蔚藩楠桐榕棠岚崇峻巍仪伊倬侃俭衡寅申甫\
    洪武广亚顺泉源友兆铁茂基守森吉希诚夫勋剑昭川栋卿虹扬丰奎洲素震泰宪坚臣邦勤跃冠雁毓秉佩鸣亭宣鲁尧禄益柱裕雷佑隆岩钊\
    龄润岳谷炎敦碧楚庭灿捷铎枫椿绪懋葆魁衍蕾凌茹铨钰恕琨璞昕琛锐迪霄咏恭卓渊溪馨炯亨舜炜瑛贞燮滨钦辰生少力利田乐怀";
/// After a surname, one of these alone is more likely a word: 唐军 is the army of the Tang.
const WORDLIKE: &str = "军国家子小新成立建正学民天经士克大中王帝侯生少力利田铁源友夫丰素洲臣邦亭庭溪谷川泉";
/// The characters that foreign names are spelt with.
const IN_FOREIGN_NAMES: &str = "阿埃艾爱安昂奥澳巴芭拜班邦保堡鲍贝本彼毕宾波玻伯博勃卜布查达戴丹道德登迪狄蒂丁杜顿俄厄恩尔法凡菲斐费芬丰佛夫弗\
    福甫盖冈戈哥格根贡古圭哈海罕汉豪荷赫黑亨洪侯胡华霍基吉嘉贾杰捷金喀卡凯坎康考柯科克肯库夸奎昆莱赖兰朗劳勒雷蕾黎利莉\
    丽廉烈林琳隆卢鲁露伦罗洛玛马迈麦曼芒梅蒙孟米密敏缪摩莫默姆穆纳娜奈南内妮尼涅宁纽努诺欧帕派潘庞培佩彭皮珀普奇齐乔切\
    琼丘热茹瑞若撒萨塞赛桑瑟森沙莎珊舍申圣施什史士舒丝斯松苏索塔泰坦汤唐特提汀图托陀妥瓦万旺威韦维温文翁沃乌伍武西希锡\
    夏辛休雪逊雅亚扬耶叶伊依易英尤约泽扎詹朱兹孜佐祖噶茨黛薇娃娅琪侬\
    迦伽沛芙茱缇裘浦珂恺铎朵敦甸岱翠彻歇谢勋叙雍赞哲芝卓腾滕廷娄禄璐仑腊喇莲琉玫蜜墨慕讷奴甘葛翰贺寇蔻魁妲茵缅措旦";
/// These are as often words of their own, so they count only between others.
const INSIDE_FOREIGN_NAMES: &str = "里比多加拉那门东因理列得";
/// The last characters of the names of places.
const KINDS_OF_PLACE: &str = "湖河江溪山岭峰岛湾港寺庙宫殿塔亭镇乡村县州郡站桥路街";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    PlainSurname,
    OtherSurname,
    DoubtfulSurname,
    BeforeSurname,
    Given,
    Pet,
    Wordlike,
    Foreign,
    InsideForeign,
    KindOfPlace,
}

pub(super) const CHARACTERS_BY_ROLE: [(Role, &str); 10] = [
    (Role::PlainSurname, PLAIN_SURNAMES),
    (Role::OtherSurname, OTHER_SURNAMES),
    (Role::DoubtfulSurname, DOUBTFUL_SURNAMES),
    (Role::BeforeSurname, BEFORE_SURNAMES),
    (Role::Given, IN_GIVEN_NAMES),
    (Role::Pet, IN_PET_NAMES),
    (Role::Wordlike, WORDLIKE),
    (Role::Foreign, IN_FOREIGN_NAMES),
    (Role::InsideForeign, INSIDE_FOREIGN_NAMES),
    (Role::KindOfPlace, KINDS_OF_PLACE),
];
