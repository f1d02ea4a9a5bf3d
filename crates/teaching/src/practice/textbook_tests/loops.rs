//! The questions on loops.

use super::helpers::{assert_one_answer, fitting_choices, numbers};
use crate::practice::{Figure, Question, Topic};
use testing::textbook::triforce::triforce;

/// A row of the textbook's picture, up to the end of its first triangle.
fn left_part(size: i64, row: i64) -> String {
    let picture = triforce(size as usize);
    let line = picture.lines().nth(row as usize).unwrap();
    let end = line.find("# ").map_or(line.len(), |last_hash| last_hash + 1);
    line[..end].into()
}

fn numbers_in_code(question: &Question) -> Vec<i64> {
    let Figure::Code(code) = &question.figures()[0] else { panic!("no code") };
    numbers(code)
}

#[test]
fn the_counts_of_a_row() {
    assert_one_answer(Topic::Loops, "The counts of a row", |question| {
        let [size, i] = numbers(question.asked())[..] else { panic!("no size and row") };
        let row = left_part(size, if question.asked().contains("lower") { size + i } else { i });
        vec![format!("{} {}", row.matches(' ').count(), row.matches('#').count())]
    });
}

#[test]
fn the_picture_that_a_loop_draws() {
    assert_one_answer(Topic::Loops, "The picture that a loop draws", |question| {
        let [start, end, 2, size, 1] = numbers_in_code(question)[..] else { panic!("another loop") };
        let rows = (0..=(end - start).abs()).map(|step| start + step * (end - start).signum());
        let drawn: String = rows.map(|i| left_part(size, i) + "\n").collect();
        fitting_choices(question, |picture| picture == drawn)
    });
}

#[test]
fn how_often_a_line_runs() {
    assert_one_answer(Topic::Loops, "How often a line runs", |question| {
        let [0, last, 2, size, 1, 1, 2, 1, 2, 1] = numbers_in_code(question)[..] else { panic!("another loop") };
        let picture = triforce(size as usize);
        vec![picture.lines().take(last as usize + 1).map(|row| row.matches('#').count()).sum::<usize>().to_string()]
    });
}
