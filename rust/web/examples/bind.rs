//! Writes the JavaScript side of a compiled engine, and its types: `bind ENGINE.wasm FOLDER`.
//!
//! It does what the `wasm-bindgen` command would, but needs no installing and is always of the
//! version in `Cargo.lock`.

use std::path::Path;

use ts_rs::TS;

/// Every record that crosses to or from the page, in TypeScript.
fn records() -> String {
    let declarations = [
        wordsieve_web::About::decl(),
        wordsieve_web::Recipe::decl(),
        wordsieve_web::Request::decl(),
    ];
    let own = declarations.map(|declaration| format!("export {declaration}\n\n"));
    own.concat() + &wordsieve_coach::typescript()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, engine, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("give the engine's .wasm file and a folder".into());
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(engine).out_name("wordsieve").web(true)?.remove_name_section(true);
    bindgen.typescript(true).omit_default_module_path(false).generate(folder)?;
    Ok(std::fs::write(Path::new(folder).join("records.d.ts"), records())?)
}
