//! The symbols of an ID, its check symbol, and numbers that say how long they are.

use super::IdError;

/// Without 0, 1, I, L, O and U, which pass for one another or for V, and without E, which keeps
/// most words out. The count is prime, so the check symbol catches every wrong or swapped symbol.
const SYMBOLS: &[u8; 29] = b"23456789ABCDFGHJKMNPQRSTVWXYZ";
pub(super) const BASE: u64 = SYMBOLS.len() as u64;

/// Numbers below this take one digit.
const ONE_DIGIT: u64 = 24;
/// The first digit of a long number, which its length follows.
const LONG: u64 = BASE - 1;
/// Numbers below this take two digits.
const TWO_DIGITS: u64 = ONE_DIGIT + (LONG - ONE_DIGIT) * BASE;
const LONGEST_GROUP: usize = 5;

/// Digits in base 29, without the check digit.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Digits(pub(super) Vec<u8>);

impl Digits {
    pub(super) fn push_fixed(&mut self, value: u64, count: u32) {
        self.0.extend((0..count).rev().map(|place| (value / BASE.pow(place) % BASE) as u8));
    }

    pub(super) fn push_number(&mut self, value: u64) {
        if value < ONE_DIGIT {
            self.push_fixed(value, 1);
        } else if value < TWO_DIGITS {
            self.push_fixed(ONE_DIGIT * BASE + value - ONE_DIGIT, 2);
        } else {
            let count = value.ilog(BASE) + 1;
            self.push_fixed(LONG * BASE + u64::from(count), 2);
            self.push_fixed(value, count);
        }
    }

    fn check_digit(&self) -> u8 {
        let length = self.0.len() as u64;
        self.0.iter().fold(length, |sum, &digit| (sum + u64::from(digit)) * 2 % BASE) as u8
    }

    /// The symbols and the check symbol, in even groups.
    pub(super) fn spell(&self) -> String {
        let count = self.0.len() + 1;
        let group_of = |index| index * count.div_ceil(LONGEST_GROUP) / count;
        let mut text = String::new();
        for (index, &digit) in self.0.iter().chain(&[self.check_digit()]).enumerate() {
            if index > 0 && group_of(index) != group_of(index - 1) {
                text.push('-');
            }
            text.push(SYMBOLS[usize::from(digit)].into());
        }
        text
    }

    /// The inverse of [`spell`](Self::spell), in any letter case and grouping.
    pub(super) fn read(text: &str, lengths: std::ops::Range<usize>) -> Result<Self, IdError> {
        let symbols = text.trim().chars().filter(|&symbol| symbol != '-' && symbol != ' ');
        let digit = |symbol: char| {
            let is_it = |&known| char::from(known) == symbol.to_ascii_uppercase();
            SYMBOLS.iter().position(is_it).map(|digit| digit as u8).ok_or(IdError::Symbol(symbol))
        };
        let mut digits = Self(symbols.take(lengths.end).map(digit).collect::<Result<_, _>>()?);
        if !lengths.contains(&digits.0.len()) {
            return Err(IdError::Length);
        }
        let check = digits.0.pop();
        if check == Some(digits.check_digit()) { Ok(digits) } else { Err(IdError::Typo) }
    }
}

/// Takes a number of `count` digits off the front.
pub(super) fn take_fixed(digits: &mut &[u8], count: usize) -> Result<u64, IdError> {
    let taken = digits.split_off(..count).ok_or(IdError::Typo)?;
    let append = |sum: u64, &digit| sum.checked_mul(BASE)?.checked_add(u64::from(digit));
    taken.iter().try_fold(0, append).ok_or(IdError::Typo)
}

/// The inverse of [`Digits::push_number`].
pub(super) fn take_number<T: TryFrom<u64>>(digits: &mut &[u8]) -> Result<T, IdError> {
    let value = match take_fixed(digits, 1)? {
        first @ ..ONE_DIGIT => first,
        LONG => {
            let count = take_fixed(digits, 1)?;
            take_fixed(digits, count as usize)?
        }
        first => ONE_DIGIT + (first - ONE_DIGIT) * BASE + take_fixed(digits, 1)?,
    };
    T::try_from(value).map_err(|_| IdError::Typo)
}
