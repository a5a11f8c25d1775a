//! The `glotona` command.

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    glotona::internal::run()
}

/// In a browser the page's scripts start the game, through what the library exports.
#[cfg(target_family = "wasm")]
fn main() {
    use glotona as _;
}
