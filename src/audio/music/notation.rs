//! The notation that songs are written in, and its translation into notes.
//!
//! Time is counted in steps, which are sixteenth notes.

use super::voice::{self, Instrument, Note};

/// The lowest pitches that the root of a chord may have, in the bass and in the harmony.
const LOWEST_BASS_ROOT: u8 = 40;
const LOWEST_HARMONY_ROOT: u8 = 53;
/// The echo repeats the melody this many steps later.
const ECHO_STEPS: usize = 3;

pub(super) struct Song {
    pub(super) name: &'static str,
    /// Quarter notes in a minute.
    pub(super) tempo: f32,
    pub(super) lead: Instrument,
    pub(super) harmony: Instrument,
    /// The sections in playing order. A lower-case letter is a quiet variation, with the melody on a flute.
    pub(super) order: &'static str,
    /// The sections A, B and C.
    pub(super) sections: [Section; 3],
    /// The drums of the last bar of every section.
    pub(super) fill: &'static str,
}

pub(super) struct Section {
    /// A chord for each bar, such as `F#m`, or two joined by a comma for its halves.
    pub(super) chords: &'static str,
    /// Bars separated by `|`. `C#5:4` is a note of four steps and `r` is a rest. A length lasts until the next.
    pub(super) melody: &'static str,
    /// One bar with a character for each step. A digit is a note of the chord, counted upwards from the root at
    /// 0, a dash holds the note, and a dot is silence.
    pub(super) bass: &'static str,
    pub(super) harmony: &'static str,
    /// One bar of `k` for the kick drum, `s` for the snare, `h` for the hi-hat and `o` for the open hi-hat.
    pub(super) drums: &'static str,
}

#[derive(Clone, Copy)]
pub(super) enum Channel {
    Lead,
    Echo,
    Harmony,
    Bass,
    Drums,
}

pub(super) const CHANNELS: usize = 5;

/// A song as the notes that start on each step in each channel.
pub(super) struct Sequence {
    pub(super) steps: Vec<[Option<Note>; CHANNELS]>,
    pub(super) step_seconds: f32,
    pub(super) section_steps: usize,
}

impl Sequence {
    /// # Panics
    /// If the notation is wrong. The songs are built in, and a test reads them all.
    pub(super) fn of(song: &Song) -> Self {
        let mut sequence = Self { steps: Vec::new(), step_seconds: 15.0 / song.tempo, section_steps: 0 };
        for letter in song.order.bytes() {
            let section = &song.sections[usize::from(letter.to_ascii_uppercase() - b'A')];
            sequence.add_section(song, section, letter.is_ascii_lowercase());
        }
        sequence.section_steps = sequence.steps.len() / song.order.len();
        sequence
    }

    fn add_section(&mut self, song: &Song, section: &Section, is_quiet: bool) {
        let (lead, bar_steps) = (if is_quiet { voice::FLUTE } else { song.lead }, song.fill.len());
        let bars: Vec<_> = section.chords.split(' ').zip(section.melody.split('|')).collect();
        let first = self.steps.len();
        self.steps.resize(first + bars.len() * bar_steps, [None; CHANNELS]);
        for (index, &(chords, bar)) in bars.iter().enumerate() {
            let start = first + index * bar_steps;
            for (step, pitch, steps) in melody(bar, bar_steps) {
                self.add(start + step, Channel::Lead, lead, pitch, steps);
                self.add(start + step + ECHO_STEPS, Channel::Echo, lead.echo(), pitch, steps);
            }
            let chords: Vec<_> = chords.split(',').map(Chord::named).collect();
            for (channel, instrument, pattern, lowest) in [
                (Channel::Bass, voice::BASS, section.bass, LOWEST_BASS_ROOT),
                (Channel::Harmony, song.harmony, section.harmony, LOWEST_HARMONY_ROOT),
            ] {
                for (step, degree, steps) in accompaniment(pattern) {
                    let pitch = chords[step * chords.len() / bar_steps].pitch(degree, lowest);
                    self.add(start + step, channel, instrument, pitch, steps);
                }
            }
            let drums = if index + 1 == bars.len() { song.fill } else { section.drums };
            let is_played = |&(_, letter): &(usize, char)| !is_quiet || letter != 's' || drums == song.fill;
            for (step, letter) in drums.chars().enumerate().filter(is_played) {
                self.steps[start + step][Channel::Drums as usize] = voice::drum(letter);
            }
        }
    }

    /// An echo that would fall after the end of its section is left out.
    fn add(&mut self, step: usize, channel: Channel, instrument: Instrument, pitch: u8, steps: usize) {
        if let Some(notes) = self.steps.get_mut(step) {
            notes[channel as usize] =
                Some(Note { instrument, pitch, seconds: steps as f32 * self.step_seconds });
        }
    }
}

/// The first step, the pitch and the length of each note of a bar of melody.
fn melody(bar: &str, bar_steps: usize) -> Vec<(usize, u8, usize)> {
    let (mut notes, mut step, mut length) = (Vec::new(), 0, 0);
    for word in bar.split_whitespace() {
        let (name, written_length) = word.split_once(':').unwrap_or((word, ""));
        length = written_length.parse().unwrap_or(length);
        if name != "r" {
            let (class, octave) = pitch_class(name);
            notes.push((
                step,
                class + 12 * (1 + octave.parse::<u8>().expect("a note has an octave")),
                length,
            ));
        }
        step += length;
    }
    assert_eq!(step, bar_steps, "the bar {bar:?} has the wrong length");
    notes
}

/// The first step, the digit and the length of each note of a bass or harmony pattern.
fn accompaniment(pattern: &str) -> impl Iterator<Item = (usize, u8, usize)> {
    pattern.bytes().enumerate().filter(|(_, digit)| digit.is_ascii_digit()).map(|(step, digit)| {
        (step, digit - b'0', 1 + pattern[step + 1..].bytes().take_while(|&next| next == b'-').count())
    })
}

/// Reads a note's letter and its sharp or flat as semitones above C. Also returns the rest of the text.
fn pitch_class(name: &str) -> (u8, &str) {
    let natural = "C.D.EF.G.A.B".find(&name[..1]).expect("a note is a letter from A to G") as u8;
    match name.as_bytes().get(1) {
        Some(b'#') => (natural + 1, &name[2..]),
        Some(b'b') => (natural - 1, &name[2..]),
        _ => (natural, &name[1..]),
    }
}

/// A major or minor triad.
struct Chord {
    root: u8,
    is_minor: bool,
}

impl Chord {
    fn named(name: &str) -> Self {
        let (root, quality) = pitch_class(name);
        Self { root, is_minor: quality == "m" }
    }

    /// The pitch of the chord's note number `degree`, with the root in the octave that starts at `lowest`.
    fn pitch(&self, degree: u8, lowest: u8) -> u8 {
        let root = lowest + (self.root + 12 - lowest % 12) % 12;
        root + 12 * (degree / 3) + [0, 4 - u8::from(self.is_minor), 7][usize::from(degree % 3)]
    }
}
