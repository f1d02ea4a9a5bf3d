//! Measures how well word forms are found.
//!
//!     cargo run -p translator --example forms -- WORDS.tsv
//!
//! Each line has a word of a text, a tab, and its base form. The list gets four in five of the base forms.

use base::Resumable;
use std::collections::BTreeSet;
use std::error::Error;
use std::{env, fs};
use translator::{Kind, Loader, Options, Translation};

fn main() -> Result<(), Box<dyn Error>> {
    let file = fs::read_to_string(env::args().nth(1).ok_or("Usage: forms WORDS.tsv")?)?;
    let words: Vec<(&str, &str)> = file.lines().filter_map(|line| line.split_once('\t')).collect();
    let bases: BTreeSet<&str> = words.iter().map(|&(_, base)| base).collect();
    for left_out in 0..5 {
        let listed: BTreeSet<&str> =
            bases.iter().enumerate().filter(|(index, _)| index % 5 != left_out).map(|(_, base)| *base).collect();
        let list: String = listed.iter().map(|base| format!("{base},{base}\n")).collect();
        let options = Options { finds_forms: true, ..Options::default() };
        let glossary = Loader::reading(list.into(), &options).finish().glossary().ok_or("It is not read.")?;
        let (mut right, mut wrong) = (0, 0);
        for (word, base) in &words {
            let translation = Translation::new((*word).into(), glossary.clone());
            match translation.columns_from(0).next().filter(|column| column.kind == Kind::Known) {
                Some(column) if translation.gloss(&column) == *base => right += 1,
                Some(_) => wrong += 1,
                None => {}
            }
        }
        let found = 100.0 * f64::from(right) / words.iter().filter(|(_, base)| listed.contains(base)).count() as f64;
        let wrong = 100.0 * f64::from(wrong) / f64::from(right + wrong);
        println!(
            "Without fifth {left_out}: {found:.1}% of listed words are found, and {wrong:.1}% of glosses are wrong"
        );
    }
    Ok(())
}
