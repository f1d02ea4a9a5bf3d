//! Numbers and line ends as people write them.

use base::text::{grouped, unify_line_ends, whole_number};
use proptest::prelude::*;
use testing::seeded;

fn read(text: &str) -> Option<i64> {
    whole_number(text, "It", i64::MIN..=i64::MAX).ok()
}

#[test]
fn numbers_are_never_guessed() {
    assert_eq!(["1,000", "1.000.000", "−7", "12.0", "１２"].map(read), [1000, 1_000_000, -7, 12, 12].map(Some));
    assert_eq!(["1,000.00", "1.000,0", "+1 000", "007"].map(read), [1000, 1000, 1000, 7].map(Some));
    assert_eq!(["1,5", "0.500", "1e3", "1,00,0", "--1", "", "9223372036854775808"].map(read), [None; 7]);
    assert_eq!(["-+1", "1234,567", ",100", "1.000.0", ".0", "1,+00"].map(read), [None; 6]);
}

#[test]
fn a_number_too_long_for_any_type_is_out_of_range() {
    let message = whole_number(&"9".repeat(60), "It", 1..=5).unwrap_err().to_string();
    assert!(message.starts_with("It must be from 1 to 5"), "{message}");
}

#[test]
fn every_kind_of_line_end_is_one_line_feed() {
    assert_eq!(unify_line_ends("a\rb\r\nc\r\r\nd\n\ne\r".into()), "a\nb\nc\nd\n\ne\n");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn grouped_numbers_read_back(number in any::<i64>()) {
        prop_assert_eq!(read(&grouped(number)), Some(number));
    }
}
