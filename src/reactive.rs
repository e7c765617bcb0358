//! Leptos compiles an effect, a memo or a changing child anew for each closure and each type, at a kilobyte or two
//! of wasm apiece. Going through these leaves one copy of each.

use std::any::Any;
use std::marker::PhantomData;
use std::sync::Arc;

use leptos::prelude::*;

/// Runs after the present task, and again whenever what it read has changed.
pub fn effect(run: impl FnMut() + 'static) {
    fn erased(run: Box<dyn FnMut()>) {
        Effect::new(run);
    }
    erased(Box::new(run));
}

/// Words that follow the signals that they read.
pub fn text(words: impl Fn() -> String + Send + 'static) -> AnyView {
    fn erased(words: Box<dyn Fn() -> String + Send>) -> AnyView {
        (move || words()).into_any()
    }
    erased(Box::new(words))
}

/// Children that are made again whenever the signals that they read change.
pub fn children(make: impl Fn() -> Vec<AnyView> + Send + 'static) -> AnyView {
    fn erased(make: Box<dyn Fn() -> Vec<AnyView> + Send>) -> AnyView {
        (move || make()).into_any()
    }
    erased(Box::new(make))
}

/// One child for each key. A child lives as long as its key, so it keeps focus and pointer capture.
pub fn each(keys: Derived<Vec<String>>, child: impl Fn(String) -> AnyView + Send + Sync + 'static) -> AnyView {
    fn erased(keys: Derived<Vec<String>>, child: Arc<dyn Fn(String) -> AnyView + Send + Sync>) -> AnyView {
        view! { <For each=move || keys.get().to_vec() key=String::clone children=move |key| child(key) /> }.into_any()
    }
    erased(keys, Arc::new(child))
}

/// One child for each index below `count`.
pub fn numbered(count: Derived<usize>, child: impl Fn(usize) -> AnyView + Send + Sync + 'static) -> AnyView {
    let keys = Derived::new(move || (0..*count.get()).map(|index| index.to_string()).collect());
    each(keys, move |key| child(key.parse().unwrap_or(0)))
}

type Shared = Arc<dyn Any + Send + Sync>;

/// A value worked out from others, which notifies only when it changes.
pub struct Derived<T>(Source, PhantomData<fn() -> T>);

#[derive(Clone, Copy)]
enum Source {
    Signals(Memo<Shared>),
    Feed(RwSignal<Shared>),
}

impl<T> Clone for Derived<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Derived<T> {}

impl<T: PartialEq + Send + Sync + 'static> Derived<T> {
    /// A memo.
    pub fn new(work_out: impl Fn() -> T + Send + Sync + 'static) -> Self {
        fn erased(
            work_out: Box<dyn Fn() -> Shared + Send + Sync>,
            changed: fn(Option<&Shared>, Option<&Shared>) -> bool,
        ) -> Memo<Shared> {
            Memo::new_with_compare(move |_| work_out(), changed)
        }
        let changed = |old: Option<&Shared>, new: Option<&Shared>| {
            old.and_then(|old| old.downcast_ref::<T>()) != new.and_then(|new| new.downcast_ref())
        };
        Self(Source::Signals(erased(Box::new(move || Arc::new(work_out())), changed)), PhantomData)
    }

    pub fn get(self) -> Arc<T> {
        self.0.get().downcast().unwrap_or_else(|_| unreachable!("the value is made as a `T`"))
    }

    pub fn get_untracked(self) -> Arc<T> {
        untrack(|| self.get())
    }
}

impl Source {
    fn get(self) -> Shared {
        match self {
            Self::Signals(memo) => memo.get(),
            Self::Feed(signal) => signal.get(),
        }
    }
}

/// A value that changes in every frame, most of whose parts do not. A memo of a signal would wake each effect that
/// reads it, to ask whether it had changed. A part of this wakes none unless it has.
pub struct Feed<S> {
    value: Arc<S>,
    parts: Vec<Part<S>>,
}

/// Gives the part of a new value, if it differs from the last.
type Renew<S> = Box<dyn Fn(&S, &Shared) -> Option<Shared> + Send + Sync>;

struct Part<S> {
    signal: RwSignal<Shared>,
    last: Shared,
    renew: Renew<S>,
}

impl<S> Feed<S> {
    pub fn new(value: Arc<S>) -> Self {
        Self { value, parts: Vec::new() }
    }

    pub fn get(&self) -> Arc<S> {
        self.value.clone()
    }

    pub fn set(&mut self, value: Arc<S>) {
        self.parts.retain_mut(|Part { signal, last, renew }| {
            let Some(new) = renew(&value, last) else { return true };
            *last = new.clone();
            signal.try_set(new).is_none()
        });
        self.value = value;
    }

    pub fn part<T: PartialEq + Send + Sync + 'static>(
        &mut self,
        of: impl Fn(&S) -> T + Send + Sync + 'static,
    ) -> Derived<T> {
        let first = Arc::new(of(&self.value));
        let renew = move |value: &S, last: &Shared| {
            let new = of(value);
            (last.downcast_ref() != Some(&new)).then(|| Arc::new(new) as Shared)
        };
        Derived(self.add(first, Box::new(renew)), PhantomData)
    }

    #[inline(never)]
    fn add(&mut self, last: Shared, renew: Renew<S>) -> Source {
        self.parts.retain(|part| !part.signal.is_disposed());
        let signal = RwSignal::new(last.clone());
        self.parts.push(Part { signal, last, renew });
        Source::Feed(signal)
    }
}
