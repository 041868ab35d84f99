use std::process::ExitCode;

// KaTeX and the engine allocate many small blocks from every thread.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    sitegen::run()
}
