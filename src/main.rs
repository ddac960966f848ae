//! The program. All of it is in the library, since an async function is compiled again in each crate that awaits it.

fn main() {
    guildscribe::cli::main();
}
