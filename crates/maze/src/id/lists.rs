//! The options of an ID that take more than one number.

use super::IdError;
use super::digits::take_number;
use crate::{Sums, Text};

/// The first of these take one digit each, and the rest two. Any other character goes by its
/// Unicode number, counted on from here.
const COMMON: &str = " ETAOINSHRDLUCMWFGYPBVKJXQZetaoinshrdlucmwfgypbvkjxqz0123456789-!?.,'";

pub(super) fn of_text(text: &str) -> Vec<u64> {
    let number =
        |symbol: char| COMMON.find(symbol).unwrap_or(COMMON.len() + symbol as usize) as u64;
    let count = (!text.is_empty()).then(|| text.chars().count() as u64);
    count.into_iter().chain(text.chars().map(number)).collect()
}

pub(super) fn take_text(digits: &mut &[u8]) -> Result<Text, IdError> {
    let count: u8 = take_number(digits)?;
    let symbol = |_| {
        let number: u32 = take_number(digits)?;
        let rare = || char::from_u32(number - COMMON.len() as u32);
        COMMON.chars().nth(number as usize).or_else(rare).ok_or(IdError::Typo)
    };
    (0..count).map(symbol).collect::<Result<String, _>>()?.parse().map_err(|_| IdError::Typo)
}

pub(super) fn of_sums(sums: Sums) -> Vec<u64> {
    let asked =
        (0..).zip(sums.ranges()).map(|(bit, range)| u64::from(range.is_some()) << bit).sum();
    let ends = sums.ranges().into_iter().flatten().flat_map(<[u16; 2]>::from).map(u64::from);
    [asked].into_iter().chain(ends).collect()
}

pub(super) fn take_sums(digits: &mut &[u8]) -> Result<Sums, IdError> {
    let (asked, mut ranges) = (take_number::<u8>(digits)?, [None; 4]);
    for (_, range) in ranges.iter_mut().enumerate().filter(|(bit, _)| asked >> bit & 1 == 1) {
        *range = Some((take_number(digits)?, take_number(digits)?));
    }
    Sums::new(ranges).map_err(|_| IdError::Newer)
}
