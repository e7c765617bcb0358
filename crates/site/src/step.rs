//! One step as HTML: title, lead, figure, and the rest of the prose.

use anyhow::{Result, ensure};
use html_escape::encode_text;
use serde_json::json;
use sidestep_lessons::figure::{Figure, Strings, phrase, plain};
use sidestep_web::words::Words;
use sidestep_web::{figure, workshop};

use crate::content::Edition;
use crate::markdown::Prose;
use crate::{clinic, listing};

/// The kind of page that a step stands in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Alone,
    OnePage,
    Embed,
}

/// `footer` ends the prose.
pub fn step_html(edition: &Edition, index: usize, setting: Setting, footer: &str) -> Result<String> {
    let chapter = edition.chapter(index);
    let lesson = chapter.lesson;
    let view = Figure::new(lesson).settled_view();
    let prose = Prose { chapter, language: edition.language, view: &view, setting };
    // On a phone the figure comes after the first paragraph.
    let (lead, rest) = chapter.markdown.trim().split_once("\n\n").unwrap_or((&chapter.markdown, ""));
    let (lead, rest) = match lesson.slug {
        "clinic" if setting == Setting::Embed => (prose.html(lead)?, String::new()),
        "clinic" => (prose.html(lead)?, clinic::html(edition, &prose, rest)?),
        _ => (prose.html(lead)?, prose.html(rest)?),
    };

    let listings = match lesson.listing {
        Some(name) => vec![listing::rust(name)?, listing::csharp(name)?],
        None => Vec::new(),
    };
    let words = Words { strings: chapter.strings.clone(), listings };
    let json = words_json(&words);
    let is_editor = lesson.slug == "sandbox" && setting != Setting::Embed;
    let figure = figure::still(lesson, words, if is_editor { workshop::editor_body } else { figure::body });
    let to_sandbox = match !edition.is_step(index) || setting == Setting::Embed {
        true => String::new(),
        false => format!(
            r#"<p><a class="to-sandbox" href="../sandbox/?from={}">{}</a></p>"#,
            lesson.slug,
            chapter.word("page.to-sandbox")
        ),
    };

    let (slug, level) = (lesson.slug, if setting == Setting::OnePage { 2 } else { 1 });
    let kicker = edition.strings.say(&phrase("page.step").with("n", plain((index + 1).to_string())));
    let kicker = if edition.is_step(index) { format!(r#"<p class="kicker">{kicker}</p>"#) } else { String::new() };
    let title = chapter.word("title");
    let title = encode_text(&title);
    let [failed, stopped, reset] = ["page.failed", "page.stopped", "figure.reset"].map(|key| chapter.word(key));
    let html = format!(
        r#"<article class="step" id="{slug}" data-step="{slug}">
<div class="prose lead">{kicker}<h{level} id="title-{slug}" tabindex="-1">{title}</h{level}>{lead}</div>
<figure id="figure-{slug}" data-figure="{slug}" aria-labelledby="title-{slug}"><p class="notice" role="status">{failed}</p>{figure}</figure>
<template data-stopped><div class="problem stopped" role="alert"><p>{stopped}</p><button type="button" data-control="restart">{reset}</button></div></template>
<script type="application/json" data-words>{json}</script>
<div class="prose rest">{rest}{to_sandbox}{footer}</div>
</article>
"#
    );
    let missing: Vec<String> =
        html.split(Strings::MISSING).skip(1).map(|after| after.chars().take(30).collect()).collect();
    ensure!(missing.is_empty(), "missing strings in {slug}: {missing:?}");
    Ok(html)
}

fn words_json(words: &Words) -> String {
    let strings: Vec<_> = words.strings.0.iter().filter(|(key, _)| !key.starts_with("page.")).collect();
    let listings: Vec<_> = words
        .listings
        .iter()
        .map(|listing| json!({"language": listing.language, "lines": listing.lines, "program": listing.program}))
        .collect();
    // Nothing in a script element may look like a tag.
    json!({"strings": strings, "listings": listings}).to_string().replace('<', "\\u003c")
}
