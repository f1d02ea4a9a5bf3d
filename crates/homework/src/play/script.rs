//! What is typed around a test's input, to get past menus, pauses and questions.

/// Typed before the input. The keys that the program itself shows come after these.
const LIKELY_OPENINGS: [&[&str]; 4] = [&[], &["1"], &[""], &["y"]];
const OTHER_OPENINGS: [&[&str]; 5] = [&["", "1"], &["1", "1"], &["", ""], &["2"], &["n"]];
const MOST_KEYS: usize = 6;
/// Typed at the prompts that come after the input.
const FILLERS: [Option<&str>; 6] = [None, Some("n"), Some(""), Some("y"), Some("1"), Some("2")];
const FILLER_TIMES: usize = 3;

/// The default is what the handout asks for.
#[derive(Clone, Debug, Default)]
pub(super) struct Script {
    pub(super) opening: Vec<String>,
    /// The index of one of the player's ways.
    pub(super) way: usize,
    filler: Option<&'static str>,
    /// Whether the input is given as arguments though the handout has none, or the other way round.
    pub(super) swaps_arguments: bool,
}

impl Script {
    /// Those that differ from the handout's in one respect come first, then those that differ in two, and so on.
    pub(super) fn all(way_count: usize, first_prompt: &str) -> Vec<Self> {
        let keys = first_prompt.split(|next: char| !next.is_alphanumeric()).filter(|word| word.len() == 1);
        let mut openings: Vec<Vec<&str>> = LIKELY_OPENINGS.map(Vec::from).into();
        openings.extend(keys.take(MOST_KEYS).map(|key| vec![key]).chain(OTHER_OPENINGS.map(Vec::from)));

        let mut ranked = Vec::new();
        for (opening_rank, opening) in openings.iter().enumerate() {
            for (filler_rank, filler) in FILLERS.into_iter().enumerate() {
                for (way, swaps_arguments) in (0..way_count).flat_map(|way| [(way, false), (way, true)]) {
                    let opening = opening.iter().map(|&line| line.into()).collect();
                    let ranks = [opening_rank, filler_rank, way, swaps_arguments.into()];
                    ranked.push((ranks, Self { opening, way, filler, swaps_arguments }));
                }
            }
        }
        ranked.sort_by_key(|(ranks, _)| (ranks.iter().filter(|&&rank| rank > 0).count(), ranks.iter().sum::<usize>()));
        ranked.into_iter().map(|(_, script)| script).collect()
    }

    pub(super) fn closing(&self) -> impl Iterator<Item = String> {
        self.filler.into_iter().flat_map(|filler| std::iter::repeat_n(filler.into(), FILLER_TIMES))
    }
}
