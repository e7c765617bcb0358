//! A scene in a link: `v=1&scene=…`, the file deflated and in URL-safe Base64. A draft is stored in the same form.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use glam::vec2;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use sidestep_core::file::{self, Cause, Limits};

use super::document::{Document, History, Version};
use super::load::is_too_dense;
use super::settings::{self, differences, written};
use super::{Camera, Sandbox};
use crate::figure::{Editor, Figure, LinkError, Query, Value, trimmed};

/// In bytes. Common servers refuse a request line of over 8 KB.
const LONGEST_LINK: usize = 7500;
/// No real scene deflates two hundred times.
const LARGEST_IN_A_LINK: usize = 200 * LONGEST_LINK;

fn pack(version: &Version) -> &str {
    version.packed.get_or_init(|| packed(&version.document))
}

fn packed(document: &Document) -> String {
    let scene = URL_SAFE_NO_PAD.encode(compress_to_vec(file::write(&document.scene).as_bytes(), 6));
    let compare = document.compare.as_ref().map(|changes| {
        let change = |(name, value): &(&str, Value)| format!("{name}:{}", written(value).replace('+', ""));
        format!("&compare={}", changes.iter().map(change).collect::<Vec<_>>().join(","))
    });
    format!("v=1&scene={scene}{}", compare.unwrap_or_default())
}

/// `None` if the link has no scene.
fn unpack(query: &Query, largest: usize) -> Result<Option<Document>, LinkError> {
    let Some(packed) = query.get("scene") else { return Ok(None) };
    let deflated = URL_SAFE_NO_PAD.decode(packed).map_err(|_| LinkError::Damaged)?;
    let bytes = decompress_to_vec_with_limit(&deflated, largest).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => LinkError::TooLong,
        _ => LinkError::Damaged,
    })?;
    let scene = file::read(&bytes, Limits::BROWSER).scene.map_err(|problem| match problem.cause {
        Cause::NewerVersion(_) => LinkError::Newer,
        Cause::OverLimit(..) => LinkError::TooLong,
        _ => LinkError::Damaged,
    })?;
    let mut second = scene.clone();
    let mut change = |text: &str| {
        let (name, value) = text.split_once(':')?;
        let (name, value) = (settings::names().find(|known| *known == name)?, Value::Word(value.into()));
        settings::change(&mut second, None, name, &value).then_some((name, value))
    };
    let mut changes = |list: &str| list.split_terminator(',').take(64).map(&mut change).collect::<Option<_>>();
    let compare = query.get("compare").map(|list| changes(list).ok_or(LinkError::Damaged)).transpose()?;
    if is_too_dense(&scene) || is_too_dense(&second) {
        return Err(LinkError::TooLong);
    }
    Ok(Some(Document { scene, compare }))
}

/// The scene of the step or clinic entry that the rest of the query describes, and its time.
fn borrow(slug: &str, query: &str) -> Result<(Document, f32), LinkError> {
    let clinic = Some(&crate::clinic::LESSON).filter(|clinic| clinic.slug == slug);
    let mut figure = Figure::new(crate::lesson(slug).or(clinic).ok_or(LinkError::Damaged)?);
    figure.open(query)?;
    let (scenes, time) = figure.scenes_to_edit();
    let scene = scenes.first().ok_or(LinkError::Damaged)?.clone();
    // A second run comes along if settings alone make the difference.
    let compare = scenes.get(1).and_then(|second| {
        let compare = Some(differences(second, &scene));
        Some(Version::new(Document { scene: scene.clone(), compare })).filter(|both| both.scene(1) == second)
    });
    Ok((Document { scene, compare: compare.and_then(|both| both.document.compare.clone()) }, time))
}

impl Sandbox {
    /// Empty if the scene is too large for a link.
    pub(super) fn write_link(&self, time: f32) -> String {
        let Camera { centre, reach } = self.camera;
        let extras = [
            (self.agent > 0).then(|| format!("&agent={}", self.agent)),
            (self.side > 0).then(|| "&side=right".into()),
            (self.camera != Camera::fit(self.scene()))
                .then(|| format!("&view={},{},{},{}", centre.x, centre.y, reach.x, reach.y)),
            (time > 0.0).then(|| format!("&time={}", trimmed(time, 3))),
        ];
        let link: String = [pack(&self.history.now).into()].into_iter().chain(extras.into_iter().flatten()).collect();
        if link.len() > LONGEST_LINK { String::new() } else { link }
    }

    /// Returns the time. A link that is at fault changes nothing.
    pub(super) fn read_link(&mut self, link: &str) -> Result<f32, LinkError> {
        if link.len() > 2 * LONGEST_LINK {
            return Err(LinkError::TooLong);
        }
        let query = Query::read(link)?;
        let numbers = |name: &str| {
            let number = |text: &str| text.parse().ok().filter(|number: &f32| number.is_finite());
            let list = query.get(name).map(|list| list.split(',').map(number).collect::<Option<Vec<f32>>>());
            list.unwrap_or(Some(Vec::new())).ok_or(LinkError::Damaged)
        };
        let (agent, time, view) = (numbers("agent")?, numbers("time")?, numbers("view")?);
        let (document, time) = match query.get("from") {
            Some(slug) => borrow(slug, link)?,
            None => match unpack(&query, LARGEST_IN_A_LINK)? {
                Some(document) => (document, time.first().map_or(0.0, |time| time.max(0.0))),
                None => return Ok(0.0),
            },
        };
        self.replace(document);
        self.side = usize::from(query.get("side") == Some("right"));
        self.set("agent", &Value::Number(agent.first().copied().unwrap_or(0.0)));
        if let [x, y, across, up] = view[..] {
            self.camera = Camera::new(vec2(x, y), vec2(across, up));
        }
        Ok(time)
    }

    /// What to store: the reader's scene, then on a second line the one put aside. `None` while nothing is new.
    pub fn draft(&self) -> Option<String> {
        let aside = self.aside.iter().map(|version| format!("\n{}", pack(version)));
        self.is_draft().then(|| pack(&self.history.now).to_string() + &aside.collect::<String>())
    }

    /// Takes up a stored draft. False if it cannot be read.
    pub fn resume(&mut self, stored: &str) -> bool {
        let mut documents = stored.lines().map(|line| unpack(&Query::read(line).ok()?, Limits::BROWSER.bytes).ok()?);
        let Some(document) = documents.next().flatten() else { return false };
        (self.history, self.opened) = (History::new(document), None);
        self.aside = documents.next().flatten().map(Version::new);
        self.start_afresh();
        true
    }
}
