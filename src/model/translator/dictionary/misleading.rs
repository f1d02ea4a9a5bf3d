//! Entries of CC-CEDICT whose characters, where they meet in a text, are nearly always separate words.

/// 三条 is "three of a kind" at poker, and 不想 is "unexpectedly". A language model wrote the list.
pub(super) const MISLEADING_ENTRIES: &str = "三条 四条 一家 一块 一声 一句 一级 一面 一口 一头 一手 一线 一发 一套 一对 \
    在那儿 不想 只见 便是 才能 得了 要说 到了 好吧 都会 是以 家的 我去 你妈 大的 小的";
