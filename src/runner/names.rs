//! The names that the players of a round of versus go by.

/// `seats` has the kind of each computer or bot, and `None` for a person. People are numbered by their seats, and
/// so are computers or bots that would otherwise share a name.
pub(crate) fn player_names(seats: &[Option<&str>]) -> Vec<String> {
    let name = |(seat, number): (&Option<&str>, usize)| match seat {
        None => format!("Player {number}"),
        // Without the sign, "Easy 3" would read as a grade.
        Some(kind) if seats.iter().filter(|&other| other == seat).count() > 1 => format!("{kind} #{number}"),
        Some(kind) => (*kind).to_owned(),
    };
    seats.iter().zip(1..).map(name).collect()
}
