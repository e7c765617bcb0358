//! Deciding whose claims stand.

use super::{Claim, Gates, too_narrow};
use crate::sort;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PassageState {
    /// Nobody uses it.
    #[default]
    Free,
    /// Claimed by someone who is on the way to it.
    Reserved,
    /// Someone is passing.
    InUse,
    /// Just left. Nobody may claim it yet.
    Cooldown,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PassageStatus {
    pub state: PassageState,
    /// The agent that has the right of way; of a convoy, the one in front.
    pub holder: Option<usize>,
}

/// One agent's case for going now.
pub(crate) struct Request<'a> {
    pub agent: usize,
    pub claim: &'a Claim,
    pub radius: f32,
    /// Near enough to be given the passage. From further off it can only be refused.
    pub ready: bool,
    pub holding: bool,
    /// It has nowhere to back out to.
    pub trapped: bool,
    /// It is in the passage, and not on its way back out.
    pub entered: bool,
    /// It holds the passage, and is too near to be turned away.
    pub committed: bool,
    /// It has waited so long that priority no longer counts against it.
    pub starving: bool,
    pub priority: i32,
    /// When it first asked, and until when latecomers may still join a convoy that it waits for.
    pub since: f32,
    pub patient_until: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Verdict {
    Go,
    /// Nothing against it, but it is too early to say.
    NotYet,
    /// It must let these agents by first.
    Wait(Vec<usize>),
}

impl Request<'_> {
    /// Lower is served first, and of equals the earlier request.
    fn rank(&self) -> (u64, u64) {
        let priority = if self.starving && !self.entered { 0 } else { (1 << 31) - i64::from(self.priority) };
        // Of two that meet inside, the one with less left to go carries on.
        let (first, second) =
            if self.entered { (self.claim.length(), 0.0) } else { (self.since, self.claim.distance()) };
        let standing = u64::from(!self.trapped) << 2
            | u64::from(!self.entered) << 1
            | u64::from(!(self.committed || self.entered));
        (
            standing << 34 | (priority as u64) << 1 | u64::from(!self.holding),
            sort::pack(first.to_bits(), second.to_bits()),
        )
    }

    /// Whether this one, which waits, is not to be overtaken by `later`.
    fn stops(&self, later: &Self) -> bool {
        let outranks = self.priority > later.priority || later.since > self.patient_until;
        outranks && !later.holding && !later.entered && !later.trapped
    }
}

/// Serves the requests in order of rank, and returns a verdict for each. Without `convoys` a gate takes one at a time.
pub(crate) fn decide(gates: &Gates, requests: &[Request], convoys: bool) -> Vec<Verdict> {
    let mut order: Vec<usize> = (0..requests.len()).collect();
    let ranks: Vec<_> = requests.iter().map(Request::rank).collect();
    sort::by(&mut order, |&a, &b| ranks[a].cmp(&ranks[b]));
    let mut verdicts = vec![Verdict::NotYet; requests.len()];
    let mut book = Book {
        gates,
        requests,
        sides: vec![Vec::new(); 2 * gates.all.len()],
        against: Vec::new(),
        listed: vec![false; requests.len()],
    };

    for &index in &order {
        let request = &requests[index];
        for crossing in &request.claim.crossings {
            book.look_up(index, crossing.side() ^ 1);
            if !convoys && !request.entered {
                book.look_up(index, crossing.side());
            }
        }
        let goes = |other: usize| matches!(verdicts[other], Verdict::Go);
        let mut rivals = book.agents(Vec::new(), &goes);
        rivals = book.agents(rivals, &|other| !goes(other) && requests[other].stops(request));
        book.start_afresh();
        if !rivals.is_empty() {
            verdicts[index] = Verdict::Wait(rivals);
        } else if request.ready {
            verdicts[index] = Verdict::Go;
        }
        if request.ready {
            request.claim.crossings.iter().for_each(|crossing| book.sides[crossing.side()].push(index));
        }
    }

    // Whoever would stand in a gate lets through those who are crossing it.
    for &index in order.iter().rev().filter(|&&index| !requests[index].trapped) {
        for &gate in &requests[index].claim.parking {
            book.look_up(index, 2 * gate);
            book.look_up(index, 2 * gate + 1);
        }
        let rivals = book.agents(Vec::new(), &|other| matches!(verdicts[other], Verdict::Go));
        book.start_afresh();
        if !rivals.is_empty() && !matches!(verdicts[index], Verdict::Wait(_)) {
            verdicts[index] = Verdict::Wait(rivals);
        }
    }
    verdicts
}

/// Which requests are down for each gate, and which of them clash with the one being served.
struct Book<'a> {
    gates: &'a Gates,
    requests: &'a [Request<'a>],
    /// By the side of a crossing.
    sides: Vec<Vec<usize>>,
    against: Vec<usize>,
    /// Whether each request is in `against`.
    listed: Vec<bool>,
}

impl Book<'_> {
    /// Adds those down for `side` who cannot pass request `index` there.
    fn look_up(&mut self, index: usize, side: usize) {
        let (width, radius) = (self.gates.all[side / 2].width, self.requests[index].radius);
        let listed = self.listed.as_mut_slice();
        for &other in &self.sides[side] {
            if !listed[other] && other != index && width < too_narrow(radius, self.requests[other].radius) {
                listed[other] = true;
                self.against.push(other);
            }
        }
    }

    /// `agents`, followed by those of the requests found that are `wanted`.
    #[inline(always)]
    fn agents(&self, mut agents: Vec<usize>, wanted: &dyn Fn(usize) -> bool) -> Vec<usize> {
        for (done, &other) in self.against.iter().enumerate() {
            if wanted(other) {
                agents.reserve(self.against.len() - done);
                agents.push(self.requests[other].agent);
            }
        }
        agents
    }

    fn start_afresh(&mut self) {
        self.against.drain(..).for_each(|other| self.listed[other] = false);
    }
}
