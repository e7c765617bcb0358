//! What the reader has changed in a figure: only the differences from its defaults.

use glam::Vec2;

/// No point lies farther than this from the origin along either axis.
const REACH: f32 = 20.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(f32),
    Point(Vec2),
    Word(String),
}

impl Value {
    /// Reads `1.5`, `1.5,-2` or a word.
    pub fn parse(text: &str) -> Self {
        let point = text.split_once(',').and_then(|(x, y)| Some(Vec2::new(decimal(x)?, decimal(y)?)));
        let number = || decimal(text).map(Self::Number);
        point.map(Self::Point).or_else(number).unwrap_or_else(|| Self::Word(text.into()))
    }

    pub fn flag(on: bool) -> Self {
        Self::Number(f32::from(u8::from(on)))
    }

    pub(super) fn is_finite(&self) -> bool {
        match self {
            Self::Number(number) => number.is_finite(),
            Self::Point(point) => point.is_finite(),
            Self::Word(_) => true,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct State(Vec<(String, Value)>);

impl State {
    /// Ignores a value that is not finite.
    pub fn set(&mut self, name: &str, value: Value) {
        if value.is_finite() {
            self.0.retain(|(known, _)| known != name);
            self.0.push((name.into(), value));
        }
    }

    /// Puts back the default of `name`, and of its whole family: `name-0`, `name-1` and so on.
    pub fn clear(&mut self, name: &str) {
        self.0.retain(|(known, _)| known != name && !in_family(known, name));
    }

    pub(super) fn get(&self, name: &str) -> Option<&Value> {
        self.0.iter().find(|(known, _)| known == name).map(|(_, value)| value)
    }

    pub(super) fn entries(&self) -> &[(String, Value)] {
        &self.0
    }

    pub(crate) fn point_or(&self, name: &str, default: Vec2) -> Vec2 {
        match self.get(name) {
            Some(Value::Point(point)) => point.clamp(Vec2::splat(-REACH), Vec2::splat(REACH)),
            _ => default,
        }
    }
}

/// Reads `-1.5` or `2e-3`. The standard parser's tables would be 4% of a first visit.
pub(super) fn decimal(text: &str) -> Option<f32> {
    let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let unsigned = whole.strip_prefix(['-', '+']).unwrap_or(whole);
    // Numbers to be refused, and not words to be kept.
    if ["nan", "inf", "infinity"].iter().any(|word| unsigned.eq_ignore_ascii_case(word)) {
        return Some(f32::NAN);
    }
    let mut value = None;
    for digit in unsigned.chars().chain(fraction.chars()) {
        value = Some(value.unwrap_or(0.0) * 10.0 + f64::from(digit.to_digit(10)?));
    }
    let shift = i32::from(exponent.parse::<i16>().ok()?) - fraction.len() as i32;
    // Powers of ten are exact where their reciprocals are not.
    let scale = (0..shift.abs()).fold(1.0, |power, _| power * 10.0);
    let value = if shift < 0 { value? / scale } else { value? * scale } as f32;
    Some(if whole.starts_with('-') { -value } else { value })
}

pub(super) fn in_family(name: &str, family: &str) -> bool {
    name.strip_prefix(family).and_then(|rest| rest.strip_prefix('-')).is_some_and(|n| n.parse::<u8>().is_ok())
}

#[cfg(test)]
mod tests {
    use super::decimal;

    #[test]
    fn decimals_read_as_the_standard_parser_reads_them() {
        let numbers = (0..u32::MAX).step_by(200_003).map(f32::from_bits).filter(|number| number.is_finite());
        let odd = ["", "-", ".", "1.", ".5", "+2", "--2", "1e", "e1", "1E3", "1e99", "1.2.3", "1 ", "０", "one-way"];
        for text in numbers.flat_map(|number| [format!("{number}"), format!("{number:e}")]).chain(odd.map(String::from))
        {
            assert_eq!(decimal(&text), text.parse().ok(), "{text}");
        }
    }
}
