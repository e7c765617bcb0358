//! All the core's sorting. The standard sort is compiled anew for each type and closure, at several kilobytes of
//! WebAssembly each, and a build for size leaves its comparisons as calls.

mod network;

pub(crate) use network::{BLOCK, least};

use std::cmp::Ordering;

/// One integer that orders by `major`, then `minor`. The bits of floats that are not negative order as the floats do.
pub(crate) fn pack(major: u32, minor: u32) -> u64 {
    u64::from(major) << 32 | u64::from(minor)
}

/// The `major` and `minor` of a packed word.
#[inline(always)]
pub(crate) fn unpack(word: u64) -> (u32, u32) {
    ((word >> 32) as u32, word as u32)
}

/// By insertion if they are few, or else a byte at a time from the lowest.
pub(crate) fn packed(words: &mut [u64]) {
    if words.len() <= 48 {
        for next in 1..words.len() {
            let (word, mut place) = (words[next], next);
            while place > 0 && words[place - 1] > word {
                words[place] = words[place - 1];
                place -= 1;
            }
            words[place] = word;
        }
        return;
    }
    let varying = words.iter().fold(0, |bits, word| bits | (word ^ words[0]));
    let unsorted = &mut words.to_vec()[..];
    for shift in (0..8).map(|byte| 8 * byte).filter(|shift| (varying >> shift) as u8 != 0) {
        let (byte, mut places) = (|word: u64| usize::from((word >> shift) as u8), [0; 257]);
        unsorted.copy_from_slice(words);
        for &word in &*unsorted {
            places[byte(word) + 1] += 1;
        }
        for byte in 0..255 {
            places[byte + 1] += places[byte];
        }
        for &word in &*unsorted {
            words[places[byte(word)]] = word;
            places[byte(word)] += 1;
        }
    }
}

/// A stable sort by a number, in the order of `total_cmp`.
pub(crate) fn by_number<T: Copy>(items: &mut [T], number: impl Fn(&T) -> f32) {
    if items.len() > 1 {
        let key = |bits: u32| bits ^ ((bits as i32 >> 31) as u32 | 1 << 31);
        let mut order: Vec<u64> =
            items.iter().zip(0..).map(|(item, at)| pack(key(number(item).to_bits()), at)).collect();
        packed(&mut order);
        arrange(items, &order);
    }
}

/// A stable sort.
pub(crate) fn by<T: Copy>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let mut order: Vec<u64> = (0..items.len() as u64).collect();
    merge_sort(&mut order, &mut Vec::new(), &|a, b| compare(&items[a as usize], &items[b as usize]).is_le());
    arrange(items, &order);
}

/// Each word's `minor` is the index of the item that goes in its place.
fn arrange<T: Copy>(items: &mut [T], order: &[u64]) {
    let unsorted = items.to_vec();
    items.iter_mut().zip(order).for_each(|(item, &from)| *item = unsorted[from as u32 as usize]);
}

fn merge_sort(words: &mut [u64], lower: &mut Vec<u64>, in_order: &dyn Fn(u64, u64) -> bool) {
    if words.len() < 2 {
        return;
    }
    let (mut upper, mut place) = (words.len() / 2, 0);
    merge_sort(&mut words[..upper], lower, in_order);
    merge_sort(&mut words[upper..], lower, in_order);
    lower.clear();
    lower.extend_from_slice(&words[..upper]);
    for &word in lower.iter() {
        while upper < words.len() && !in_order(word, words[upper]) {
            words[place] = words[upper];
            (place, upper) = (place + 1, upper + 1);
        }
        words[place] = word;
        place += 1;
    }
}

#[test]
fn packed_words_come_out_as_from_the_standard_sort() {
    for (count, mask) in (0..300).step_by(7).zip([u64::MAX, 0xff00_0000_0f0f, 3, 1 << 63, 0].into_iter().cycle()) {
        let mut words: Vec<u64> =
            (0..count).map(|index: u64| index.wrapping_mul(0x9e37_79b9_7f4a_7c15) & mask).collect();
        let mut expected = words.clone();
        expected.sort_unstable();
        packed(&mut words);
        assert_eq!(words, expected);
    }
}

#[test]
fn equal_items_keep_their_order() {
    let items: Vec<(i32, i32)> = (0..200).map(|index| (index * 37 % 11 - 5, index)).collect();
    let (mut compared, mut numbered, mut expected) = (items.clone(), items.clone(), items);
    by(&mut compared, |a, b| a.0.cmp(&b.0));
    by_number(&mut numbered, |item| item.0 as f32);
    expected.sort_unstable();
    assert!(compared == expected && numbered == expected);
}
