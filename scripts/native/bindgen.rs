//! `bindgen INPUT.wasm FOLDER` writes the JavaScript bindings. Calling the generator as a library lets
//! `Cargo.lock` keep it at exactly the version of the `wasm-bindgen` crate, which it must match.

/// The functions of Rust's own library that word a panic. None of them returns.
const PANICS: [&str; 8] = [
    "::panicking::panic",
    "::cell::panic_already",
    "::slice_index_fail",
    "::len_mismatch_fail",
    "::unwrap_failed",
    "::expect_failed",
    "::raw_vec::handle_error",
    "::raw_vec::capacity_overflow",
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, input, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen INPUT.wasm FOLDER".into());
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    let mut output =
        bindgen.input_path(input).web(true)?.typescript(true).omit_default_module_path(true).generate_output()?;

    // In wasm a panic has nowhere to print, and ends in a trap. Trapping at once lets the optimiser drop the wording.
    for function in output.wasm_mut().funcs.iter_mut() {
        if function.name.as_ref().is_some_and(|name| PANICS.iter().any(|panic| name.contains(panic))) {
            let mut body = function.kind.unwrap_local_mut().builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    Ok(output.emit(folder)?)
}
