//! Building and serving the site with Trunk.

use std::fs;
use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::shell::{Run, Shell};
use crate::shrink::shrink;
use crate::tools;

/// What the site is made from.
const SOURCES: [&str; 6] = ["content", "crates", "index.html", "public", "src", "styles"];

pub fn build(shell: &mut Shell, base_url: Option<&str>) -> Result<()> {
    // Integrity hashes would describe the wasm as it was before wasm-opt.
    trunk(shell, "build")?.arg("--no-sri=true").envs(base_url.map(|url| ("SIDESTEP_BASE_URL", url))).run()?;
    let dist = shell.root.join("dist");
    match tools::wasm_opt(shell) {
        Ok(_) => shrink_all(shell, &dist)?,
        Err(error) => eprintln!("warning: {error}, so the wasm is larger than it could be"),
    }
    println!("The site is in {}", dist.display());
    Ok(())
}

pub fn serve(shell: &mut Shell, port: Option<u16>) -> Result<()> {
    let mut trunk = trunk(shell, "serve")?;
    let free = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port))?.local_addr();
    let address = match port {
        Some(port) => free(port).with_context(|| format!("cannot listen on port {port}"))?,
        None => free(8080).or_else(|_| free(0))?,
    };
    trunk.args(["--no-spa=true", "--disable-address-lookup=true"]);
    trunk.args(["--address", &address.ip().to_string(), "--port", &address.port().to_string()]);
    for source in SOURCES.iter().filter(|source| shell.root.join(source).exists()) {
        trunk.args(["--watch", source]);
    }
    println!("Once built, the article is at http://{address}/");
    trunk.run()
}

/// Checks `--base-url`, and ends it with a slash so that addresses can be appended.
pub fn base_url(text: &str) -> Result<String> {
    let rest = text.strip_prefix("https://").or_else(|| text.strip_prefix("http://")).unwrap_or_default();
    let plain = !rest.contains(|c: char| c.is_whitespace() || "?#\"<>".contains(c));
    ensure!(plain && !rest.is_empty() && !rest.starts_with('/'), "expected an address like https://example.com/blog/");
    Ok(format!("{}/", text.trim_end_matches('/')))
}

/// Trunk runs offline, so that it uses the tools found here and downloads none of its own.
fn trunk(shell: &mut Shell, verb: &str) -> Result<Command> {
    tools::wasm_target(shell)?;
    shell.command("cargo fetch").run()?;
    tools::trunk(shell)?;
    tools::wasm_bindgen(shell)?;
    let mut command = shell.command("trunk --skip-version-check");
    command.args([verb, "--offline=true", "--release=true", "--cargo-profile=web"]);
    // Trunk refuses to start with the usual NO_COLOR=1.
    if std::env::var_os("NO_COLOR").is_some() {
        command.env("NO_COLOR", "true");
    }
    Ok(command)
}

fn shrink_all(shell: &Shell, dist: &Path) -> Result<()> {
    for entry in fs::read_dir(dist)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "wasm") {
            // Only the steps' script is part of a first visit.
            let stem = path.to_str().and_then(|path| path.strip_suffix("_bg.wasm"));
            let glue = stem.filter(|stem| stem.contains("sidestep-web-")).map(|stem| format!("{stem}.js"));
            shrink(shell, &path, glue.as_deref().map(Path::new))?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::base_url;

    #[test]
    fn a_base_url_is_absolute_and_ends_with_one_slash() {
        assert_eq!(base_url("https://example.com/blog").unwrap(), "https://example.com/blog/");
        assert_eq!(base_url("http://example.com//").unwrap(), "http://example.com/");
        for bad in ["example.com", "/blog/", "https://", "https:///", "https://example.com/?page=1"] {
            assert!(base_url(bad).is_err(), "{bad}");
        }
    }
}
