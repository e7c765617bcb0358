//! Reads `content/LANG/`: the shared strings, and one Markdown file a step.

use anyhow::{Context, Result, bail, ensure};
use sidestep_lessons::LESSONS;
use sidestep_lessons::figure::{Lesson, Strings, phrase};
use sidestep_web::workshop;
use toml::{Table, Value};

use crate::{read, root};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Language {
    /// As in addresses.
    pub code: &'static str,
    /// As in `lang` attributes.
    pub tag: &'static str,
    /// Its name for itself.
    pub name: &'static str,
}

impl Language {
    pub const ENGLISH: Self = Self { code: "en", tag: "en", name: "English" };
    pub const CHINESE: Self = Self { code: "zh", tag: "zh-Hans", name: "中文" };
    pub const ALL: [Self; 2] = [Self::ENGLISH, Self::CHINESE];

    pub fn other(self) -> Self {
        if self == Self::ENGLISH { Self::CHINESE } else { Self::ENGLISH }
    }
}

/// The article in one language.
pub struct Edition {
    pub language: Language,
    pub strings: Strings,
    pub chapters: Vec<Chapter>,
    /// The clinic and the sandbox.
    pub workshop: Vec<Chapter>,
}

/// One step's text.
pub struct Chapter {
    pub lesson: &'static Lesson,
    /// Its own strings, then the shared ones.
    pub strings: Strings,
    pub markdown: String,
}

impl Edition {
    pub fn load(language: Language) -> Result<Self> {
        let folder = root().join("content").join(language.code);
        let strings = parse_strings(&read(&folder.join("strings.toml"))?).context("strings.toml")?;
        let chapter = |lesson: &'static Lesson, shared: &Strings| {
            let path = folder.join(format!("{}.md", lesson.slug));
            Chapter::parse(lesson, &read(&path)?, shared).with_context(|| path.display().to_string())
        };
        let chapters = LESSONS.iter().map(|lesson| chapter(lesson, &strings)).collect::<Result<_>>()?;
        let mut shared = parse_strings(&read(&folder.join("inspector.toml"))?).context("inspector.toml")?;
        shared.0.extend(strings.0.iter().cloned());
        let workshop = workshop::LESSONS.iter().map(|lesson| chapter(lesson, &shared)).collect::<Result<_>>()?;
        Ok(Self { language, strings, chapters, workshop })
    }

    /// The steps by their index, and after them the workshop's pages.
    pub fn chapter(&self, index: usize) -> &Chapter {
        self.chapters.get(index).unwrap_or_else(|| &self.workshop[index - self.chapters.len()])
    }

    pub fn is_step(&self, index: usize) -> bool {
        index < self.chapters.len()
    }
}

impl Chapter {
    fn parse(lesson: &'static Lesson, source: &str, shared: &Strings) -> Result<Self> {
        let parts = source.strip_prefix("+++\n").and_then(|rest| rest.split_once("\n+++\n"));
        let (front, markdown) = parts.context("the file must begin with TOML between lines of +++")?;
        let mut strings = parse_strings(front)?;
        for key in ["title", "short", "summary"] {
            ensure!(strings.0.iter().any(|string| string.0 == key), "the TOML has no `{key}`");
        }
        strings.0.extend(shared.0.iter().cloned());
        Ok(Self { lesson, strings, markdown: markdown.into() })
    }

    /// The string with this key, such as `title`.
    pub fn word(&self, key: &str) -> String {
        self.strings.say(&phrase(key))
    }
}

/// Tables become dotted keys.
fn parse_strings(source: &str) -> Result<Strings> {
    fn flatten(prefix: &str, table: Table, strings: &mut Strings) -> Result<()> {
        for (key, value) in table {
            match value {
                Value::String(text) => strings.0.push((format!("{prefix}{key}"), text)),
                Value::Table(inner) => flatten(&format!("{prefix}{key}."), inner, strings)?,
                _ => bail!("{prefix}{key} must be a string"),
            }
        }
        Ok(())
    }
    let mut strings = Strings::default();
    flatten("", source.parse()?, &mut strings)?;
    Ok(strings)
}
