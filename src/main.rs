use std::process::ExitCode;

fn main() -> ExitCode {
    gerbang::shells::cli::main()
}
