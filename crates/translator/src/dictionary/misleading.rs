//! Entries of CC-CEDICT about which the frequencies mislead. A language model wrote the lists.

/// Where these characters meet, they are nearly always separate words. 三条 is "three of a kind" at poker.
pub(super) const MISLEADING_ENTRIES: &str = "三条 四条 一家 一块 一声 一句 一级 一面 一口 一头 一手 一线 一发 一套 一对 \
    在那儿 不想 只见 便是 才能 得了 要说 到了 好吧 都会 是以 家的 我去 你妈 大的 小的 \
    一个人 四大 有没有 本本 有余 一句话 最好是 上个星期 下个星期 上星期 下星期";

/// These are nearly always words, though their characters are common enough to outweigh them.
pub(super) const UNDERRATED_ENTRIES: &str = "您好 本子 爱人 老外 拜年 虎年 牛年 上街 派对 报到 道别 着火 二手 学年 他人 证人 \
    路人 中年 中奖 年会 会面 退还 核对 应对 同名 心得 手心 头像 外行 内行 能手 超人 王后 军长 已故 正如 车道 铁道 风能 向量 \
    前台 大二 大三 大四 线上 线下 双人 台中 海地";
