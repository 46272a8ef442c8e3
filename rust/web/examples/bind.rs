//! Writes the JavaScript side of a compiled engine: `bind ENGINE.wasm FOLDER`.
//!
//! It does what the `wasm-bindgen` command would, but needs no installing and is always of the
//! version in `Cargo.lock`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, engine, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("give the engine's .wasm file and a folder".into());
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(engine).out_name("engine").web(true)?.remove_name_section(true);
    Ok(bindgen.omit_default_module_path(false).generate(folder)?)
}
