//! The theme is embedded folder by folder, which Cargo cannot see: an edited, added or removed file must recompile.

fn main() {
    println!("cargo::rerun-if-changed=templates");
    println!("cargo::rerun-if-changed=static/theme");
}
