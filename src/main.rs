use std::process::ExitCode;

fn main() -> ExitCode {
    gerbang::cli::main()
}
