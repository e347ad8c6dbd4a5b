//! Gives the Windows executable its icon and version details.

fn main() {
    println!("cargo::rerun-if-changed=assets/icons/hoard.ico");
    let target = |key| std::env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    // Microsoft's resource compiler runs only on Windows, and type-checking needs none.
    if target("OS") != "windows" || target("ENV") == "msvc" && !cfg!(windows) {
        return;
    }
    let compiled = winresource::WindowsResource::new()
        .set_icon("assets/icons/hoard.ico")
        .set("ProductName", "Hoard")
        .set("FileDescription", "Hoard")
        .set("OriginalFilename", "Hoard.exe")
        .compile();
    // The game still plays without them. `scripts/package` checks that they are there.
    if let Err(error) = compiled {
        println!("cargo::warning=the executable gets no icon or version details: {error}");
    }
}
