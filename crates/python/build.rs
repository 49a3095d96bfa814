//! Gathers the licence notices, which maturin then puts in the wheel.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=../../Cargo.lock");
    #[cfg(feature = "extension")]
    {
        let file = std::path::Path::new(&std::env::var("OUT_DIR")?).join("THIRD-PARTY-LICENSES");
        std::fs::write(
            file,
            hedgerow_notices::notices(&[".".as_ref()], &std::env::var("TARGET")?)?,
        )?;
    }
    Ok(())
}
