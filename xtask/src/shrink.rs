//! Making a wasm file smaller than the compiler can.

use std::fs;
use std::path::Path;

use anyhow::Result;
use walrus::ir::{Instr, Value};
use walrus::{ConstExpr, Data, DataKind, FunctionKind, Module};
use wasmparser::{Parser, Payload};

use crate::likeness;
use crate::shell::{Run, Shell};

/// Inlining would scatter the copies of a generic function, which gzip shortens only while they are close.
const PASSES: &str = "-Oz -Oz --one-caller-inline-max-function-size=0 --low-memory-unused --zero-filled-memory";
const LAST_PASSES: &str = "--reorder-functions-by-name --strip-debug --strip-producers";

/// Named, in case the binary does not say which features the compiler used.
const FEATURES: &str = "--enable-bulk-memory --enable-multivalue --enable-mutable-globals \
    --enable-nontrapping-float-to-int --enable-reference-types --enable-sign-ext --enable-simd";

/// With wasm-bindgen's script as `glue`, that is shortened too.
pub fn shrink(shell: &Shell, path: &Path, glue: Option<&Path>) -> Result<()> {
    let mut module = Module::from_file(path)?;
    trap_at_once(&mut module);
    for id in module.data.iter().map(|data| data.id()).collect::<Vec<_>>() {
        if let Data { kind: DataKind::Active { offset: ConstExpr::Value(Value::I32(start)), .. }, value, .. } =
            module.data.get_mut(id)
        {
            forget_locations(value, *start as usize);
        }
    }
    if let Some(glue) = glue {
        fs::write(glue, number_imports(&mut module, fs::read_to_string(glue)?))?;
    }
    // Leptos's server functions export stream classes, whether or not there is a server.
    let unused = module.exports.iter().filter(|export| export.name.contains("intounderlying"));
    for export in unused.map(|export| export.id()).collect::<Vec<_>>() {
        module.exports.delete(export);
    }
    module.emit_wasm_file(path)?;
    let optimise =
        |more| shell.command(&format!("wasm-opt {PASSES} {FEATURES} {more}")).arg(path).arg("-o").arg(path).run();
    optimise("")?;
    name_by_likeness(&fs::read(path)?)?.emit_wasm_file(path)?;
    optimise(LAST_PASSES)
}

/// Names are the only order that wasm-opt can be given.
fn name_by_likeness(wasm: &[u8]) -> Result<Module> {
    let mut bodies = Vec::new();
    for payload in Parser::new(0).parse_all(wasm) {
        if let Payload::CodeSectionEntry(body) = payload? {
            bodies.push(body.as_bytes());
        }
    }
    let mut module = Module::from_buffer(wasm)?;
    let functions: Vec<_> = module.funcs.iter_local().map(|(id, _)| id).collect();
    for (rank, index) in likeness::order(&bodies).into_iter().enumerate() {
        module.funcs.get_mut(functions[index]).name = Some(format!("f{rank:06}"));
    }
    Ok(module)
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

/// Zeroes the places in the source that panics would have named, which hold the builder's paths too. Each is four
/// words in the constants, which begin at address `start`: the address and length of a file's name, a line and a column.
fn forget_locations(constants: &mut [u8], start: usize) {
    let mut dead = Vec::new();
    for at in (start.next_multiple_of(4) - start..constants.len().saturating_sub(15)).step_by(4) {
        let [address, length, line, column] =
            [0, 1, 2, 3].map(|word| u32::from_le_bytes(constants[at..].as_chunks().0[word]) as usize);
        let name = address.wrapping_sub(start)..address.wrapping_sub(start).saturating_add(length);
        let is_source = constants
            .get(name.clone())
            .is_some_and(|name| name.ends_with(b".rs") && name.iter().all(|&byte| byte >= b' '));
        if is_source && (1..100_000).contains(&line) && (1..1000).contains(&column) {
            dead.extend([name, at..at + 16]);
        }
    }
    dead.into_iter().for_each(|bytes| constants[bytes].fill(0));
}

/// Each import's name ends in a hash, which gzip cannot shorten, and stands in both files.
fn number_imports(module: &mut Module, mut glue: String) -> String {
    for (index, import) in module.imports.iter_mut().enumerate() {
        let key = format!("\n{}: function", import.name);
        if glue.contains(&key) {
            import.name = format!("i{index}");
            glue = glue.replace(&key, &format!("\n{}: function", import.name));
        }
    }
    glue
}

#[test]
fn a_location_is_forgotten_and_other_constants_are_kept() {
    let words = |words: [u32; 4]| words.map(u32::to_le_bytes).concat();
    let (location, other) = (words([100, 4, 12, 5]), words([104, 4, 12, 5]));
    let mut constants = [b"a.rsword", &location[..], &other].concat();
    forget_locations(&mut constants, 100);
    assert_eq!(constants, [b"\0\0\0\0word", &[0; 16][..], &other].concat());
}

#[test]
fn only_the_standard_panics_are_cut() {
    assert!(
        is_panic("core[c5930c85a12de822]::panicking::panic_bounds_check") && is_panic("core::option::unwrap_failed")
    );
    assert!(!is_panic("sidestep_lessons::levels::layers::count_failures") && !is_panic("core::fmt::write"));
}
