//! Four vectors at once. Each operation is `Vec2`'s, in its order, so the bits are the same.

use std::ops::{Add, Mul, Sub};

use glam::Vec2;
use wide::bytemuck::cast;
use wide::{f32x4, u64x2};

/// The same as `f32x4::splat`, which a build for size leaves as a loop.
#[inline(always)]
pub(crate) const fn splat(one: f32) -> f32x4 {
    f32x4::from_array([one, one, one, one])
}

/// Two vectors end to end, each read in one piece.
#[inline(always)]
pub(crate) fn pair(a: &Vec2, b: &Vec2) -> f32x4 {
    cast(u64x2::from_array([cast::<[f32; 2], _>(*a.as_ref()), cast::<[f32; 2], _>(*b.as_ref())]))
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Four {
    pub x: f32x4,
    pub y: f32x4,
}

// A build for size would otherwise leave these as calls.
impl Four {
    #[inline(always)]
    pub fn new(a: Vec2, b: Vec2, c: Vec2, d: Vec2) -> Self {
        Self { x: f32x4::from_array([a.x, b.x, c.x, d.x]), y: f32x4::from_array([a.y, b.y, c.y, d.y]) }
    }

    #[inline(always)]
    pub fn splat(one: Vec2) -> Self {
        Self { x: splat(one.x), y: splat(one.y) }
    }

    #[inline(always)]
    pub fn select(mask: f32x4, yes: Self, no: Self) -> Self {
        Self { x: mask.select(yes.x, no.x), y: mask.select(yes.y, no.y) }
    }

    #[inline(always)]
    pub fn lane(&self, lane: usize) -> Vec2 {
        Vec2::new(self.x.as_array()[lane], self.y.as_array()[lane])
    }

    #[inline(always)]
    pub fn set_lane(&mut self, lane: usize, to: Vec2) {
        (self.x.as_mut_array()[lane], self.y.as_mut_array()[lane]) = (to.x, to.y);
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> f32x4 {
        self.x * other.x + self.y * other.y
    }

    #[inline(always)]
    pub fn perp(self) -> Self {
        Self { x: -self.y, y: self.x }
    }

    #[inline(always)]
    pub fn perp_dot(self, other: Self) -> f32x4 {
        self.x * other.y - self.y * other.x
    }
}

impl Add for Four {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Four {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f32x4> for Four {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: f32x4) -> Self {
        Self { x: self.x * other, y: self.y * other }
    }
}
