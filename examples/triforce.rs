//! The upside-down triforce: two triangles side by side, and one below them.

use std::io;

fn main() {
    println!("What size?");
    let mut line = String::new();
    io::stdin().read_line(&mut line).expect("the input is text");
    match line.trim().parse() {
        Ok(size) if size > 0 => print!("{}", triforce(size)),
        _ => eprintln!("Enter a whole number, at least 1."),
    }
}

/// The picture, with triangles that are each `size` rows high.
pub fn triforce(size: usize) -> String {
    let mut picture = String::new();

    // The two upper triangles share their rows.
    for i in 0..size {
        let hashes = 2 * (size - i) - 1;
        repeat(&mut picture, ' ', i);
        repeat(&mut picture, '#', hashes);
        repeat(&mut picture, ' ', 2 * i + 1);
        repeat(&mut picture, '#', hashes);
        picture.push('\n');
    }

    // The lower one is the same triangle, moved right by `size`.
    for i in 0..size {
        let hashes = 2 * (size - i) - 1;
        repeat(&mut picture, ' ', size + i);
        repeat(&mut picture, '#', hashes);
        picture.push('\n');
    }

    picture
}

fn repeat(picture: &mut String, character: char, count: usize) {
    for _ in 0..count {
        picture.push(character);
    }
}
