//! Making a wasm file smaller than the compiler can.

use std::path::Path;

use anyhow::Result;
use walrus::ir::Instr;
use walrus::{FunctionKind, Module};

use crate::shell::{Run, Shell};

/// gzip sees only 32 KB back. Sorting by name, and not inlining, keeps the copies of a generic function in its sight.
const PASSES: &str = "-Oz -Oz --one-caller-inline-max-function-size=0 --low-memory-unused --zero-filled-memory \
    --reorder-functions-by-name --strip-debug --strip-producers";

/// Named, in case the binary does not say which features the compiler used.
const FEATURES: &str = "--enable-bulk-memory --enable-multivalue --enable-mutable-globals \
    --enable-nontrapping-float-to-int --enable-reference-types --enable-sign-ext --enable-simd";

pub fn shrink(shell: &Shell, path: &Path) -> Result<()> {
    let mut module = Module::from_file(path)?;
    trap_at_once(&mut module);
    // Leptos's server functions export stream classes, whether or not there is a server.
    let unused = module.exports.iter().filter(|export| export.name.contains("intounderlying"));
    for export in unused.map(|export| export.id()).collect::<Vec<_>>() {
        module.exports.delete(export);
    }
    module.emit_wasm_file(path)?;
    shell.command(&format!("wasm-opt {PASSES} {FEATURES}")).arg(path).arg("-o").arg(path).run()
}

/// A panic still stops the figure, but has no message to put together first. `cargo xtask serve` keeps the messages.
fn trap_at_once(module: &mut Module) {
    for function in module.funcs.iter_mut().filter(|function| function.name.as_deref().is_some_and(is_panic)) {
        if let FunctionKind::Local(local) = &mut function.kind {
            let body = &mut local.block_mut(local.entry_block()).instrs;
            if let Some((Instr::Unreachable(_), _)) = body.last() {
                body.drain(..body.len() - 1);
            }
        }
    }
}

/// The standard library's ways into a panic.
fn is_panic(name: &str) -> bool {
    let from = name.trim_start_matches('<').split([':', '[']).next();
    let kinds = ["::panicking::", "::panic_", "_fail", "::raw_vec::handle_error", "::capacity_overflow"];
    matches!(from, Some("core" | "alloc" | "std")) && kinds.iter().any(|kind| name.contains(kind))
}

#[test]
fn only_the_standard_panics_are_cut() {
    assert!(
        is_panic("core[c5930c85a12de822]::panicking::panic_bounds_check") && is_panic("core::option::unwrap_failed")
    );
    assert!(!is_panic("sidestep_lessons::levels::layers::count_failures") && !is_panic("core::fmt::write"));
}
