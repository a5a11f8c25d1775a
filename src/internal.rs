//! What the binary, tests and benchmarks need. **Not promised**: any release may change it.

pub use crate::cli::run;
