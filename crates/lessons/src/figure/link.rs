//! A figure's state as the query of a link: `v=1&b=1.2,0.5&stage=grow&time=2`.

use super::{Figure, State, Value, trimmed};

const VERSION: u32 = 1;
/// In bytes. The fullest figure needs under half of this.
const LONGEST: usize = 4000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    Damaged,
    TooLong,
    Newer,
}

impl LinkError {
    /// The key of the string that explains it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Damaged => "link.damaged",
            Self::TooLong => "link.too-long",
            Self::Newer => "link.newer",
        }
    }
}

/// The names and values in a link of the present version.
pub(crate) struct Query(Vec<(String, String)>);

impl Query {
    pub fn read(text: &str) -> Result<Self, LinkError> {
        // Editors escape an ampersand that was escaped already.
        let text = text.trim().trim_start_matches('?').replace("&amp;", "&");
        let query = Self(form_urlencoded::parse(text.as_bytes()).into_owned().collect());
        match query.get("v").map(str::parse::<u32>) {
            None | Some(Ok(VERSION)) => Ok(query),
            Some(Ok(version)) if version > VERSION => Err(LinkError::Newer),
            Some(_) => Err(LinkError::Damaged),
        }
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|pair| pair.0 == name).map(|pair| pair.1.as_str())
    }
}

impl Figure {
    /// Empty for a figure as it opens.
    pub fn link(&self) -> String {
        if let Some(editor) = &self.editor {
            return editor.link(self.time);
        }
        let carried = self.state.entries().iter().filter(|(name, value)| self.takes(name, value) == Some(true));
        let mut parts: Vec<String> = carried
            .map(|(name, value)| match value {
                Value::Number(number) => format!("&{name}={number}"),
                Value::Point(point) => format!("&{name}={},{}", point.x, point.y),
                Value::Word(word) => format!("&{name}={word}"),
            })
            .collect();
        if self.time != self.lesson.opening_time {
            parts.push(format!("&time={}", trimmed(self.time.min(super::LONGEST), 3)));
        }
        if parts.is_empty() { String::new() } else { format!("v={VERSION}{}", parts.concat()) }
    }

    /// Takes the state of a link. If the link is at fault, the figure is left as it opens.
    /// Names that are not the step's are skipped, since apps add their own to the links that pass through them.
    pub fn open(&mut self, query: &str) -> Result<(), LinkError> {
        if let Some(editor) = &mut self.editor {
            (self.time, self.playing, self.stale) = (editor.open(query)?, false, true);
            return Ok(());
        }
        self.apply(&super::Edit::Reset);
        if query.len() > LONGEST {
            return Err(LinkError::TooLong);
        }
        let (mut state, mut time) = (State::default(), self.time);
        for (name, text) in &Query::read(query)?.0 {
            match (name.as_str(), Value::parse(text)) {
                ("time", Value::Number(seconds)) if seconds.is_finite() && seconds >= 0.0 => time = seconds,
                ("time", _) => return Err(LinkError::Damaged),
                (name, value) => match self.takes(name, &value) {
                    Some(true) if value.is_finite() => state.set(name, value),
                    Some(_) => return Err(LinkError::Damaged),
                    None => {}
                },
            }
        }
        (self.state, self.time) = (state, time);
        Ok(())
    }

    fn takes(&self, name: &str, value: &Value) -> Option<bool> {
        self.lesson.settings.iter().find_map(|setting| setting.takes(name, value))
    }
}
