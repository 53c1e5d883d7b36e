//! `cargo xtask web` builds the web page into `web/dist`, and `cargo xtask serve` serves it.

mod wasm;

use std::env;
use std::path::Path;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result, bail, ensure};

fn main() -> ExitCode {
    let Err(error) = dispatch() else { return ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}

fn dispatch() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("xtask has no parent")?;
    let args: Vec<String> = env::args().skip(1).collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["web"] => web(root),
        ["serve"] => serve(root, "8000"),
        ["serve", port] => serve(root, port),
        _ => bail!("use `cargo xtask web` or `cargo xtask serve [PORT]`"),
    }
}

fn web(root: &Path) -> Result<()> {
    wasm::require_target()?;
    npm(root, &["ci", "--ignore-scripts", "--no-audit", "--no-fund"])?;
    wasm::build(root)?;
    npm(root, &["run", "--silent", "build"])?;
    println!("The page is in web/dist. See it with `cargo xtask serve`.");
    Ok(())
}

fn serve(root: &Path, port: &str) -> Result<()> {
    let port: u16 = port.parse().with_context(|| format!("{port:?} is not a port"))?;
    ensure!(root.join("web/dist/index.html").exists(), "build the page first: cargo xtask web");
    let address = format!("--serve=127.0.0.1:{port}");
    // Without `--watch=forever`, esbuild would end as soon as its input is closed.
    npm(root, &["exec", "--no", "--", "esbuild", "--servedir=dist", &address, "--watch=forever"])
}

fn npm(root: &Path, args: &[&str]) -> Result<()> {
    let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
    run(Command::new(npm).args(args).current_dir(root.join("web")))
}

fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status = command.status().with_context(|| format!("cannot run {program}"))?;
    ensure!(status.success(), "{program} failed ({status})");
    Ok(())
}
