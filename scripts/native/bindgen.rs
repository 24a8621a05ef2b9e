//! `bindgen INPUT.wasm FOLDER` writes the JavaScript bindings. Calling the generator as a library lets
//! `Cargo.lock` keep it at exactly the version of the `wasm-bindgen` crate, which it must match.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, input, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen INPUT.wasm FOLDER".into());
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    Ok(bindgen.input_path(input).web(true)?.typescript(true).omit_default_module_path(true).generate(folder)?)
}
