//! The files that every page shares. Those of the first load have a hash in their names, to be cached for ever.

use std::fs;
use std::hash::{DefaultHasher, Hasher};
use std::path::Path;

use anyhow::{Context, Result};
use html_escape::encode_double_quoted_attribute as escape;

use crate::{read, root, write};

/// In the order that they cascade.
const STYLES: [&str; 10] =
    ["tokens", "page", "prose", "figure", "controls", "panels", "pinned", "share", "embed", "forced"];
/// Published under their own names: posts link to the first, and the rest load on demand.
const SCRIPTS: [&str; 3] = ["embed.js", "share.js", "pictures.js"];

#[derive(Clone)]
pub struct Assets {
    pub styles: String,
    pub boot: String,
    /// wasm-bindgen's JavaScript.
    pub glue: String,
    pub wasm: String,
    /// The source of the script that the article's pages have inline.
    pub theme: String,
    /// The same for embeds, where it must run even if no other script may load.
    pub framed: String,
}

impl Assets {
    pub fn publish(folder: &Path) -> Result<Self> {
        let wasm = fs::read_dir(folder)?
            .filter_map(|entry| entry.ok()?.file_name().into_string().ok())
            .find(|name| name.starts_with("sidestep-web") && name.ends_with("_bg.wasm"))
            .context("Trunk has left no wasm file")?;
        for name in SCRIPTS {
            write(&folder.join(name), script(name)?)?;
        }
        write(&folder.join("example/index.html"), read(&root().join("public/example/index.html"))?)?;
        let glue = wasm.replace("_bg.wasm", ".js");
        write(&folder.join(&glue), lean(&read(&folder.join(&glue))?))?;
        Ok(Self {
            styles: write_styles(folder, &[])?,
            boot: write_hashed(folder, "boot", "js", script("stopped.js")? + &script("boot.js")?)?,
            glue,
            wasm,
            theme: script("theme.js")?,
            framed: script("framed.js")?,
        })
    }

    /// The same with the workshop's wasm and styles. Trunk puts no hash in the name of a second wasm file.
    pub fn for_workshop(&self, folder: &Path) -> Result<Self> {
        let rename = |ending: &str, extension: &str| {
            let path = folder.join(format!("sidestep-workshop{ending}.{extension}"));
            let bytes = fs::read(&path).with_context(|| format!("Trunk has left no {}", path.display()))?;
            fs::remove_file(path)?;
            write_hashed(folder, "workshop", extension, bytes)
        };
        let (glue, wasm) = (rename("", "js")?, rename("_bg", "wasm")?);
        Ok(Self { styles: write_styles(folder, &["workshop"])?, glue, wasm, ..self.clone() })
    }

    /// What every page's head holds. `up` leads from the page to the site's root.
    pub fn head(&self, up: &str, title: &str, summary: &str, tags: &str) -> String {
        let (Self { styles, boot, glue, wasm, .. }, title, summary) = (self, escape(title), escape(summary));
        format!(
            r#"<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} · Sidestep</title>
<meta name="description" content="{summary}">
{tags}<link rel="icon" href="{up}icon.svg">
<link rel="stylesheet" href="{up}{styles}">
<link rel="modulepreload" href="{up}{glue}" data-asset="glue">
<link rel="preload" href="{up}{wasm}" as="fetch" crossorigin data-asset="wasm">
<script type="module" src="{up}{boot}" onerror="document.documentElement.dataset.failed=''"></script>
"#
        )
    }
}

fn script(name: &str) -> Result<String> {
    Ok(lean(&read(&root().join("public").join(name))?))
}

/// A script without its indentation, and without the lines that are only comments.
fn lean(source: &str) -> String {
    let is_comment = |line: &str| line.starts_with("//") || line.starts_with('*') || line.starts_with("/**");
    source
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !is_comment(line))
        .flat_map(|line| [line, "\n"])
        .collect()
}

fn write_styles(folder: &Path, extra: &[&str]) -> Result<String> {
    let sheets = STYLES.iter().chain(extra).map(|name| read(&root().join(format!("styles/{name}.css"))));
    let all = format!("*/{}", sheets.collect::<Result<String>>()?);
    let uncommented: String = all.split("/*").filter_map(|part| Some(part.split_once("*/")?.1)).collect();
    write_hashed(folder, "styles", "css", uncommented.split_whitespace().collect::<Vec<_>>().join(" "))
}

fn write_hashed(folder: &Path, stem: &str, extension: &str, text: impl AsRef<[u8]>) -> Result<String> {
    let mut hasher = DefaultHasher::new();
    hasher.write(text.as_ref());
    let name = format!("{stem}-{:016x}.{extension}", hasher.finish());
    fs::write(folder.join(&name), text)?;
    Ok(name)
}
