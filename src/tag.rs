//! Leptos elements that all have one type. `view!` compiles each tree of elements to code of its own, which the
//! steps' wasm has no room for.

use leptos::attr::any_attribute::{AnyAttribute, IntoAnyAttribute};
use leptos::attr::custom::custom_attribute;
use leptos::html::{self, Custom};
use leptos::prelude::*;
use leptos::tachys::html::{event, node_ref, property};
use leptos::tachys::view::iterators::StaticVec;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Event;

use crate::figure::STILL;
use crate::reactive::text;

pub type TagRef = NodeRef<Custom<&'static str>>;

#[must_use]
pub struct Tag {
    name: &'static str,
    attributes: Vec<AnyAttribute>,
    children: Vec<AnyView>,
}

/// An element's name, and after a space its classes: `tag("div panel chart")`.
pub fn tag(kind: &'static str) -> Tag {
    let (name, classes) = kind.split_once(' ').map_or((kind, None), |(name, classes)| (name, Some(classes)));
    Tag { name, attributes: Vec::new(), children: Vec::new() }.attr_if("class", classes)
}

/// A button with its `data-control` hook.
pub fn button(hook: &str) -> Tag {
    tag("button").attr("type", "button").attr("data-control", hook)
}

/// An input with its `data-control` hook.
pub fn input(kind: &str, hook: &str) -> Tag {
    tag("input").attr("type", kind).attr("data-control", hook)
}

impl Tag {
    pub fn attr(self, name: &'static str, value: &str) -> Self {
        self.attr_if(name, Some(value))
    }

    pub fn attr_if(self, name: &'static str, value: Option<&str>) -> Self {
        match value {
            Some(value) => self.with(custom_attribute(name, value.to_string()).into_any_attr()),
            None => self,
        }
    }

    /// An attribute that follows the signals that it reads.
    pub fn bind(self, name: &'static str, value: impl Fn() -> String + Send + 'static) -> Self {
        self.bind_if(name, Box::new(move || Some(value())))
    }

    /// The same, absent while it is `None`.
    pub fn bind_if(self, name: &'static str, value: Box<dyn Fn() -> Option<String> + Send>) -> Self {
        self.with(custom_attribute(name, value).into_any_attr())
    }

    /// Its classes, with `extra` while `when` holds.
    pub fn classes(self, always: &'static str, extra: &'static str, when: impl Fn() -> bool + Send + 'static) -> Self {
        self.bind("class", move || if when() { [always, extra].join(" ") } else { always.into() })
    }

    pub fn prop(self, name: &'static str, value: Box<dyn Fn() -> JsValue + Send>) -> Self {
        if STILL { self } else { self.with(property::prop(name, value).into_any_attr()) }
    }

    pub fn on<E: JsCast>(self, name: &'static str, handler: impl Fn(&E) + 'static) -> Self {
        fn erased(tag: Tag, name: &'static str, handler: Box<dyn FnMut(Event)>) -> Tag {
            if STILL { tag } else { tag.with(event::on(event::Custom::new(name), handler).into_any_attr()) }
        }
        erased(self, name, Box::new(move |event| handler(event.unchecked_ref())))
    }

    pub fn on_click(self, act: impl Fn() + 'static) -> Self {
        self.on("click", move |_: &Event| act())
    }

    pub fn known_as(self, reference: TagRef) -> Self {
        self.with(node_ref::node_ref::<Custom<&'static str>, _>(reference).into_any_attr())
    }

    /// Only for markup that the project itself has written.
    pub fn html(self, markup: String) -> Self {
        self.with(html::inner_html(markup).into_any_attr())
    }

    pub fn child(mut self, child: AnyView) -> Self {
        self.children.push(child);
        self
    }

    pub fn children(self, children: Vec<AnyView>) -> Self {
        children.into_iter().fold(self, Self::child)
    }

    pub fn nest(self, inner: Self) -> Self {
        self.child(inner.done())
    }

    pub fn words(self, words: String) -> Self {
        self.child(words.into_any())
    }

    /// Words that follow the signals that they read.
    pub fn text(self, words: impl Fn() -> String + Send + 'static) -> Self {
        self.child(text(words))
    }

    pub fn done(self) -> AnyView {
        let Self { name, attributes, children } = self;
        // In HTML it must have no end tag.
        if STILL && name == "input" {
            return html::input().add_any_attr(attributes).into_any();
        }
        html::custom(name).add_any_attr(attributes).child(StaticVec::from(children)).into_any()
    }

    fn with(mut self, attribute: AnyAttribute) -> Self {
        self.attributes.push(attribute);
        self
    }
}
