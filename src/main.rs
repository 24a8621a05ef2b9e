//! The `keymaze` program.

fn main() -> std::process::ExitCode {
    keymaze::cli::main()
}
