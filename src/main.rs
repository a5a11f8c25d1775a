//! The `glotona` command.

fn main() -> std::process::ExitCode {
    glotona::internal::run()
}
