//! Zips and loose files, made for a test.

use crate::json::SerdeJson;
use common_programs::model::class::{Class, HandedFile};
use std::io::{Cursor, Read, Write};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

pub fn zip_of<Content: AsRef<[u8]>>(files: &[(&str, Content)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(content.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn texts_in(zip: &[u8]) -> Vec<(String, String)> {
    let mut archive = ZipArchive::new(Cursor::new(zip)).unwrap();
    let read = |index| {
        let (mut entry, mut text) = (archive.by_index(index).unwrap(), String::new());
        entry.read_to_string(&mut text).unwrap();
        (entry.name().unwrap().into_owned(), text)
    };
    (0..ZipArchive::new(Cursor::new(zip)).unwrap().len()).map(read).collect()
}

pub fn class_of(files: &[(&str, &str)]) -> Class {
    Class::read::<SerdeJson>(files.iter().map(|(path, text)| HandedFile::new(path, text.as_bytes().into())).collect())
        .unwrap()
}
