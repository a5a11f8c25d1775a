//! The readers and what is asserted of them are in the game's `src/fuzzing.rs`, where its tests reach them.

pub fn feed(target: &str, bytes: &[u8]) {
    let mut targets = glotona::internal::FUZZ_TARGETS.into_iter();
    let (_, read) = targets.find(|&(name, _)| name == target).expect("the target is known");
    read(bytes);
}
