//! A step's sliders, switches and buttons.

use leptos::prelude::*;
use sidestep_lessons::figure::{Control, Edit, Input, Text, Value, View};

use super::Live;
use crate::reactive::{Derived, each, text};

pub fn controls(live: Live, list: fn(&View) -> &Vec<Control>) -> AnyView {
    let names = move || live.view.with(|view| list(view).iter().map(|control| control.name.to_string()).collect());
    each(names, move |name: String| control(live, &name))
}

pub fn control(live: Live, name: &str) -> AnyView {
    let Some(first) = live.view.with_untracked(|view| view.control(name).cloned()) else { return ().into_any() };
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

/// It stays focusable when `spent`, so that stepping to the end does not throw the keyboard out of the figure.
pub fn arrow_button(
    hook: String,
    label: String,
    back: bool,
    spent: impl Fn() -> bool + Send + 'static,
    act: impl Fn() + Send + 'static,
) -> AnyView {
    let spent: Box<dyn Fn() -> bool + Send> = Box::new(spent);
    let act: Box<dyn Fn() + Send> = Box::new(act);
    view! {
        <button
            type="button"
            class="arrow"
            class:back=back
            data-control=hook
            title=label.clone()
            aria-label=label
            aria-disabled=move || spent().to_string()
            on:click=move |_| act()
        />
    }
    .into_any()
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
        view! {
            <label class="field slider">
                <span>{label}</span>
                <input
                    type="range"
                    data-control=self.name
                    min=scale(1)
                    max=scale(2)
                    step=scale(3)
                    value=first.to_string()
                    prop:value=scale(0)
                    aria-valuetext=move || self.shown()
                    on:input=move |event| {
                        self.live.follow(&Edit::Set(self.name.into(), Value::parse(&event_target_value(&event))));
                    }
                />
                <span class="shown" aria-hidden="true">{text(move || self.shown())}</span>
            </label>
        }
        .into_any()
    }

    fn stepper(self, label: String) -> AnyView {
        let button = |way: &str, by: f32, end: usize| {
            let spent = move || self.scale()[0] == self.scale()[end];
            let act = move || {
                let [value, min, max, _] = untrack(|| self.scale());
                self.live.set(self.name, Value::Number((value + by).clamp(min, max)));
            };
            arrow_button(format!("{}-{way}", self.name), self.live.word(&format!("figure.{way}")), by < 0.0, spent, act)
        };
        view! {
            <div class="field stepper" role="group" aria-label=label.clone()>
                <span>{label.clone()}</span>
                {button("back", -1.0, 1)}
                <span class="shown">{text(move || self.shown())}</span>
                {button("next", 1.0, 2)}
            </div>
        }
        .into_any()
    }

    fn switch(self, label: String) -> AnyView {
        let on = move || *self.input.get() == Input::Switch(true);
        view! {
            <label class="field switch">
                <input
                    type="checkbox"
                    role="switch"
                    data-control=self.name
                    checked=untrack(on)
                    prop:checked=on
                    on:change=move |event| self.live.set(self.name, Value::flag(event_target_checked(&event)))
                />
                <span>{label}</span>
            </label>
        }
        .into_any()
    }

    fn typed(self, label: String, numeric: bool) -> AnyView {
        let text =
            move || if let Input::Typed { text, .. } = &*self.input.get() { text.clone() } else { String::new() };
        let commit = move |event| {
            let input: web_sys::HtmlInputElement = event_target(&event);
            self.live.set(self.name, Value::Word(input.value()));
            // The value may have been refused.
            input.set_value(&untrack(text));
        };
        view! {
            <label class="field">
                <span>{label}</span>
                <input
                    type=if numeric { "number" } else { "text" }
                    step=numeric.then_some("any")
                    data-control=self.name
                    value=untrack(text)
                    prop:value=text
                    on:change=commit
                />
            </label>
        }
        .into_any()
    }

    /// A child for each option, given its word, its label and whether it is chosen.
    fn each_option(self, child: fn(Self, String, AnyView, Derived<bool>) -> AnyView) -> AnyView {
        let words = move || self.options(|_, options| options.iter().map(|(word, _)| word.clone()).collect());
        each(words, move |word: String| {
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
            view! {
                <button
                    type="button"
                    data-control=format!("{}-{word}", field.name)
                    aria-pressed=move || chosen.get().to_string()
                    on:click=move |_| field.live.set(field.name, Value::parse(&word))
                >
                    {label}
                </button>
            }
            .into_any()
        });
        view! {
            <div class="field options" role="group" aria-label=label.clone()>
                <span>{label.clone()}</span>
                <div>{options}</div>
            </div>
        }
        .into_any()
    }

    fn menu(self, label: String) -> AnyView {
        let options = self.each_option(|_, word, label, chosen| {
            view! { <option value=word selected=*chosen.get_untracked() prop:selected=move || *chosen.get()>{label}</option> }
                .into_any()
        });
        view! {
            <label class="field">
                <span>{label}</span>
                <select
                    data-control=self.name
                    on:change=move |event| self.live.set(self.name, Value::parse(&event_target_value(&event)))
                >
                    {options}
                </select>
            </label>
        }
        .into_any()
    }

    fn button(self, label: String) -> AnyView {
        let edits = move || match &*self.input.get() {
            Input::Button(edits) => edits.clone(),
            _ => Vec::new(),
        };
        view! {
            <button
                type="button"
                data-control=self.name
                aria-disabled=move || edits().is_empty().to_string()
                on:click=move |_| self.live.apply(&untrack(edits))
            >
                {label}
            </button>
        }
        .into_any()
    }
}
