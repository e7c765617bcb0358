//! A step's sliders, switches and buttons.

use leptos::prelude::*;
use sidestep_lessons::figure::{Control, Edit, Input, Text, Value, View};
use web_sys::Event;

use super::Live;
use crate::reactive::{Derived, each, text};
use crate::tag::{Tag, button, input, tag};

pub fn controls(live: Live, list: fn(&View) -> &Vec<Control>) -> AnyView {
    let names = live.part(move |view| list(view).iter().map(|control| control.name.to_string()).collect());
    each(names, move |name: String| control(live, &name))
}

pub fn control(live: Live, name: &str) -> AnyView {
    let Some(first) = live.view().control(name).cloned() else { return ().into_any() };
    let (name, label, kind) = (first.name, live.say(&first.label()), first.input.clone());
    // A control that has just left the view keeps its first value until it is removed.
    let input = live.part(move |view| view.control(name).unwrap_or(&first).input.clone());
    let field = Field { live, name, input };
    match kind {
        Input::Slider { value, .. } => field.slider(label, value),
        Input::Stepper { .. } => field.stepper(label),
        Input::Switch(_) => field.switch(label),
        Input::Typed { numeric, .. } => field.typed(label, numeric),
        Input::Options { menu: true, .. } => field.menu(label),
        Input::Options { .. } => field.buttons(label),
        Input::Button(_) => field.button(label),
    }
}

fn labelled(kind: &'static str, label: String) -> Tag {
    tag(kind).nest(tag("span").words(label))
}

fn group(kind: &'static str, label: String) -> Tag {
    labelled(kind, label.clone()).attr("role", "group").attr("aria-label", &label)
}

pub fn arrow_button(hook: &str, label: &str, back: bool) -> Tag {
    button(hook).attr("class", if back { "arrow back" } else { "arrow" }).attr("title", label).attr("aria-label", label)
}

#[derive(Clone, Copy)]
struct Field {
    live: Live,
    name: &'static str,
    input: Derived<Input>,
}

impl Field {
    fn shown(self) -> String {
        match &*self.input.get() {
            Input::Slider { shown, .. } | Input::Stepper { shown, .. } => self.live.say(shown),
            _ => String::new(),
        }
    }

    /// The value, the least, the most and the step.
    fn scale(self) -> [f32; 4] {
        match *self.input.get() {
            Input::Slider { value, min, max, step, .. } => [value, min, max, step],
            Input::Stepper { value, last, .. } => [value as f32, 0.0, last as f32, 1.0],
            _ => [0.0; 4],
        }
    }

    /// Reads the chosen word and the options.
    fn options<T: Default>(self, read: impl FnOnce(&str, &[(String, Text)]) -> T) -> T {
        match &*self.input.get() {
            Input::Options { chosen, options, .. } => read(chosen, options),
            _ => T::default(),
        }
    }

    fn slider(self, label: String, first: f32) -> AnyView {
        let scale = move |index: usize| move || self.scale()[index].to_string();
        let slide = move |event: &Event| {
            self.live.follow(Edit::Set(self.name.into(), Value::parse(&event_target_value(event))))
        };
        let slider = input("range", self.name)
            .bind("min", scale(1))
            .bind("max", scale(2))
            .bind("step", scale(3))
            .attr("value", &first.to_string())
            .prop("value", Box::new(move || self.live.slid(self.name).unwrap_or(self.scale()[0]).to_string().into()))
            .bind("aria-valuetext", move || self.shown())
            .on("input", slide);
        let shown = tag("span shown").attr("aria-hidden", "true").text(move || self.shown());
        labelled("label field slider", label).nest(slider).nest(shown).done()
    }

    fn stepper(self, label: String) -> AnyView {
        let button = |way: &str, by: f32, end: usize| {
            let spent = move || self.scale()[0] == self.scale()[end];
            let act = move || {
                let [value, min, max, _] = untrack(|| self.scale());
                self.live.set(self.name, Value::Number((value + by).clamp(min, max)));
            };
            // It stays focusable when spent, so that stepping to the end does not throw the keyboard out of the figure.
            arrow_button(&format!("{}-{way}", self.name), &self.live.word(&format!("figure.{way}")), by < 0.0)
                .bind("aria-disabled", move || spent().to_string())
                .on_click(act)
        };
        group("div field stepper", label)
            .nest(button("back", -1.0, 1))
            .nest(tag("span shown").text(move || self.shown()))
            .nest(button("next", 1.0, 2))
            .done()
    }

    fn switch(self, label: String) -> AnyView {
        let on = move || *self.input.get() == Input::Switch(true);
        let switch = input("checkbox", self.name)
            .attr("role", "switch")
            .attr_if("checked", untrack(on).then_some(""))
            .prop("checked", Box::new(move || on().into()))
            .on("change", move |event| self.live.set(self.name, Value::flag(event_target_checked(event))));
        tag("label field switch").nest(switch).nest(tag("span").words(label)).done()
    }

    fn typed(self, label: String, numeric: bool) -> AnyView {
        let text =
            move || if let Input::Typed { text, .. } = &*self.input.get() { text.clone() } else { String::new() };
        let commit = move |event: &Event| {
            let input: web_sys::HtmlInputElement = event_target(event);
            self.live.set(self.name, Value::Word(input.value()));
            // The value may have been refused.
            input.set_value(&untrack(text));
        };
        let field = input(if numeric { "number" } else { "text" }, self.name)
            .attr_if("step", numeric.then_some("any"))
            .attr("value", &untrack(text))
            .prop("value", Box::new(move || text().into()))
            .on("change", commit);
        labelled("label field", label).nest(field).done()
    }

    /// A child for each option, given its word, its label and whether it is chosen.
    fn each_option(self, child: fn(Self, String, AnyView, Derived<bool>) -> AnyView) -> AnyView {
        let words = move || self.options(|_, options| options.iter().map(|(word, _)| word.clone()).collect());
        each(Derived::new(words), move |word: String| {
            let own = StoredValue::new(word.clone());
            let label = move |_: &str, options: &[(String, Text)]| {
                let found = options.iter().find(|(word, _)| *word == *own.read_value());
                found.map(|(_, label)| self.live.say(label)).unwrap_or_default()
            };
            let chosen = Derived::new(move || self.options(|chosen, _| chosen == *own.read_value()));
            child(self, word, text(move || self.options(label)), chosen)
        })
    }

    fn buttons(self, label: String) -> AnyView {
        let options = self.each_option(|field, word, label, chosen| {
            button(&format!("{}-{word}", field.name))
                .bind("aria-pressed", move || chosen.get().to_string())
                .on_click(move || field.live.set(field.name, Value::parse(&word)))
                .child(label)
                .done()
        });
        group("div field options", label).nest(tag("div").child(options)).done()
    }

    fn menu(self, label: String) -> AnyView {
        let options = self.each_option(|_, word, label, chosen| {
            tag("option")
                .attr("value", &word)
                .attr_if("selected", chosen.get_untracked().then_some(""))
                .prop("selected", Box::new(move || (*chosen.get()).into()))
                .child(label)
                .done()
        });
        let choose = move |event: &Event| self.live.set(self.name, Value::parse(&event_target_value(event)));
        labelled("label field", label)
            .nest(tag("select").attr("data-control", self.name).on("change", choose).child(options))
            .done()
    }

    fn button(self, label: String) -> AnyView {
        let edits = move || match &*self.input.get() {
            Input::Button(edits) => edits.clone(),
            _ => Vec::new(),
        };
        button(self.name)
            .bind("aria-disabled", move || edits().is_empty().to_string())
            .on_click(move || self.live.apply(&untrack(edits)))
            .words(label)
            .done()
    }
}
