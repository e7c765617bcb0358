//! Runs Leptos's effects, and during a drag only as many as a frame has time for.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

use any_spawner::{CustomExecutor, Executor, PinnedFuture, PinnedLocalFuture};
use async_task::Runnable;
use leptos::prelude::queue_microtask;

use crate::watch::now;

thread_local! {
    /// First come, first served, so that none waits for ever.
    static WOKEN: RefCell<VecDeque<Runnable>> = RefCell::default();
    static HELD: Cell<bool> = const { Cell::new(false) };
    static SCHEDULED: Cell<bool> = const { Cell::new(false) };
}

struct Paced;

impl CustomExecutor for Paced {
    fn spawn(&self, future: PinnedFuture<()>) {
        self.spawn_local(future);
    }

    fn spawn_local(&self, future: PinnedLocalFuture<()>) {
        let (runnable, task) = async_task::spawn_local(future, |runnable| {
            WOKEN.with_borrow_mut(|woken| woken.push_back(runnable));
            schedule();
        });
        task.detach();
        runnable.schedule();
    }

    fn poll_local(&self) {}
}

/// Must come before anything is mounted, or Leptos brings its own executor.
pub fn start() {
    let _ = Executor::init_custom_executor(Paced);
}

/// Effects wait for [`run_until`], or for [`release`].
pub fn hold() {
    HELD.set(true);
}

/// Effects run after the present task, as is usual.
pub fn release() {
    HELD.set(false);
    if is_behind() {
        schedule();
    }
}

pub fn is_behind() -> bool {
    WOKEN.with_borrow(|woken| !woken.is_empty())
}

/// Runs at least one waiting effect, and more until `deadline`. True if that was all of them.
pub fn run_until(deadline: f64) -> bool {
    while run_one() && now() < deadline {}
    !is_behind()
}

fn run_one() -> bool {
    WOKEN.with_borrow_mut(VecDeque::pop_front).map(Runnable::run).is_some()
}

fn schedule() {
    if !HELD.get() && !SCHEDULED.replace(true) {
        queue_microtask(|| {
            while !HELD.get() && run_one() {}
            SCHEDULED.set(false);
        });
    }
}
