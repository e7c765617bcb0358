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
pub fn each(
    keys: impl Fn() -> Vec<String> + Send + Sync + 'static,
    child: impl Fn(String) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    fn erased(keys: Derived<Vec<String>>, child: Arc<dyn Fn(String) -> AnyView + Send + Sync>) -> AnyView {
        view! { <For each=move || keys.get().to_vec() key=String::clone children=move |key| child(key) /> }.into_any()
    }
    erased(Derived::new(keys), Arc::new(child))
}

/// One child for each index below `count`.
pub fn numbered(
    count: impl Fn() -> usize + Send + Sync + 'static,
    child: impl Fn(usize) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    each(move || (0..count()).map(|index| index.to_string()).collect(), move |key| child(key.parse().unwrap_or(0)))
}

type Shared = Arc<dyn Any + Send + Sync>;

/// A memo: a value worked out from signals, which notifies only when it changes.
pub struct Derived<T>(Memo<Shared>, PhantomData<fn() -> T>);

impl<T> Clone for Derived<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Derived<T> {}

impl<T: PartialEq + Send + Sync + 'static> Derived<T> {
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
        Self(erased(Box::new(move || Arc::new(work_out())), changed), PhantomData)
    }

    pub fn get(self) -> Arc<T> {
        Self::typed(self.0.get())
    }

    pub fn get_untracked(self) -> Arc<T> {
        Self::typed(self.0.get_untracked())
    }

    fn typed(value: Shared) -> Arc<T> {
        value.downcast().unwrap_or_else(|_| unreachable!("only `new` makes the value"))
    }
}
