//! The `hoard-cli` command.

fn main() -> std::process::ExitCode {
    cfg_select! {
        // A web page has no command line.
        target_arch = "wasm32" => std::process::ExitCode::FAILURE,
        _ => hoard::run_cli(),
    }
}
