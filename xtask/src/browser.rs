//! Finding or installing Chromium and Firefox for the browser tests.

use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::shell::{Run, Shell};

const CHROMIUM_PLACES: [&str; 8] = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
];

const FIREFOX_PLACES: [&str; 4] = [
    "firefox-esr",
    "firefox",
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    r"C:\Program Files\Mozilla Firefox\firefox.exe",
];

/// `None` means Playwright's own download, which it finds by itself.
pub fn chromium(shell: &Shell) -> Result<Option<PathBuf>> {
    if shell.command("fc-list :lang=zh").read().is_none_or(|fonts| fonts.is_empty()) {
        apt_install(shell, "fontconfig fonts-noto-cjk");
    }
    if let Some(path) = provide(shell, "CHROMIUM", &CHROMIUM_PLACES) {
        return Ok(Some(path));
    }
    let download = shell.command("npm exec -- playwright install chromium").current_dir(shell.root.join("e2e")).run();
    download.map(|()| None).context("the browser tests need Chromium or Chrome, on PATH or named by CHROMIUM")
}

pub fn firefox(shell: &Shell) -> Result<PathBuf> {
    provide(shell, "FIREFOX", &FIREFOX_PLACES).context("the browser tests need Firefox, on PATH or named by FIREFOX")
}

/// The browser that `variable` names, or one in the usual `places`, the first of which is also Debian's package.
fn provide(shell: &Shell, variable: &str, places: &[&str]) -> Option<PathBuf> {
    let find = || places.iter().find_map(|place| shell.find(place));
    std::env::var_os(variable).map(PathBuf::from).or_else(find).or_else(|| {
        apt_install(shell, places[0]);
        find()
    })
}

/// Does nothing without apt, or without root.
fn apt_install(shell: &Shell, packages: &str) {
    if shell.find("apt-get").is_none() || shell.command("id -u").read().is_none_or(|id| id != "0") {
        return;
    }
    // One unreachable source fails the update, yet the others may have the packages.
    shell.command("apt-get -qq update").run().ok();
    let mut install = shell.command(&format!("apt-get -qq install --yes --no-install-recommends {packages}"));
    if let Err(error) = install.env("DEBIAN_FRONTEND", "noninteractive").run() {
        eprintln!("warning: {error}");
    }
}
