//! Printing for the examples. `println!` panics when the reader has gone, as `head` does.

use std::io::{ErrorKind, Write, stdout};
use std::process::exit;

/// Prints a line, or ends the program if it cannot.
pub fn line(text: impl std::fmt::Display) {
    match writeln!(stdout(), "{text}") {
        Ok(()) => {}
        Err(error) if error.kind() == ErrorKind::BrokenPipe => exit(0),
        Err(error) => {
            eprintln!("error: cannot print: {error}");
            exit(1)
        }
    }
}
