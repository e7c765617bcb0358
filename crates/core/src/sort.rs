//! All the core's sorting. The standard sort is compiled anew for each type and closure, at several kilobytes of
//! WebAssembly each, so everything goes through the one copy here.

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

#[inline(never)]
pub(crate) fn packed(words: &mut [u64]) {
    words.sort_unstable();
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
fn equal_items_keep_their_order() {
    let items: Vec<(i32, i32)> = (0..200).map(|index| (index * 37 % 11 - 5, index)).collect();
    let (mut compared, mut numbered, mut expected) = (items.clone(), items.clone(), items);
    by(&mut compared, |a, b| a.0.cmp(&b.0));
    by_number(&mut numbered, |item| item.0 as f32);
    expected.sort_unstable();
    assert!(compared == expected && numbered == expected);
}
