//! The songs, written as [`notation`](super::notation) describes.

use super::notation::{Section, Song};
use super::voice::{BELL, HARP, HORN, MARIMBA, PIPE, PLUCK, REED};

/// The title's song, the ending's, and then one for each world in the order of [`THEMES`](crate::level::THEMES).
pub(super) const SONGS: [Song; 8] = [TITLE, ENDING, MEADOW, DUNES, REEF, GLACIER, FOUNDRY, NEON];

/// A march in C major.
const TITLE: Song = Song {
    name: "title",
    tempo: 132.0,
    lead: HORN,
    harmony: PLUCK,
    order: "ABaCAB",
    sections: [
        Section {
            chords: "C G Am F C G F,G C",
            melody: "G4:2 C5 E5 G5:4 E5:2 G5 C6 | B5:6 A5:2 G5:4 D5 |
                     A4:2 C5 E5 A5:4 G5:2 E5 C5 | F5:6 E5:2 C5:4 r |
                     G4:2 C5 E5 G5:4 E5:2 G5 C6 | D6:6 C6:2 B5:4 G5 |
                     A5:3 G5 F5:2 G5:3 B5 D6:2 | C6:10 r:6",
            bass: "0-.0..2-0-.0..2-",
            harmony: "..1-2-1-..1-3-2-",
            drums: "k.h.s.h.k.k.s.h.",
        },
        Section {
            chords: "F G Em Am Dm G C,Am Dm,G",
            melody: "A5:3 A5 C6:2 A5:4 F5 | G5:3 G5 B5:2 G5:4 D5 |
                     E5:3 G5 B5:2 E6:4 D6:2 B5 | C6:6 B5:2 A5:8 |
                     F5:3 F5 A5:2 D6:4 C6:2 A5 | B5:3 A5 G5:2 D5:4 F5 |
                     E5:4 G5 C6 A5 | F5:4 A5 G5:6 r:2",
            bass: "0-3-0-3-0-3-0-2-",
            harmony: "0121012101210123",
            drums: "k.hhs.h.k.hhs.o.",
        },
        Section {
            chords: "Am Em F C Ab Bb G G",
            melody: "E5:8 A4:4 C5 | B4:8 G4:4 B4 |
                     C5:6 A4:2 C5:4 F5 | E5:12 r:4 |
                     Eb5:6 C5:2 Eb5:4 Ab5 | F5:6 D5:2 F5:4 Bb5 |
                     B5:8 G5:4 D5 | G5:2 F5 D5 B4 G4:4 r",
            bass: "0-----0-2-----2-",
            harmony: "0-1-2-3-2-1-2-1-",
            drums: "k...h...s...h.h.",
        },
    ],
    fill: "k.h.s.h.k.s.ssss",
};

/// A waltz in F major, with a lullaby in its middle.
const ENDING: Song = Song {
    name: "ending",
    tempo: 138.0,
    lead: HORN,
    harmony: HARP,
    order: "ABcAbCB",
    sections: [
        Section {
            chords: "F Am Bb F Gm Dm Bb C",
            melody: "C5:4 F5 A5 | C6:6 A5:2 E5:4 |
                     D5:4 F5 Bb5 | A5:8 F5:4 |
                     G5:6 A5:2 Bb5:4 | A5:4 F5 D5 |
                     F5:2 G5 A5 Bb5 C6 D6 | E6:8 r:4",
            bass: "0-----2-0-2-",
            harmony: "0-1-2-3-2-1-",
            drums: "k...s.h.s.h.",
        },
        Section {
            chords: "F C Dm Bb F C Bb,C F",
            melody: "F6:6 C6:2 A5:4 | E6:6 C6:2 G5:4 |
                     D6:4 A5:2 F5 A5 D6 | D6:6 C6:2 Bb5:4 |
                     A5:4 C6 F6 | E6:6 D6:2 C6:4 |
                     D6:4 Bb5:2 G5:4 E5:2 | F5:10 r:2",
            bass: "0---2-3-2-0-",
            harmony: "012321012321",
            drums: "k.h.s.h.s.o.",
        },
        Section {
            chords: "Dm Am Bb F Gm F G C",
            melody: "A5:8 F5:4 | E5:8 C5:4 |
                     D5:4 F5 D5 | C5:10 r:2 |
                     Bb4:4 D5 G5 | A5:6 G5:2 F5:4 |
                     D5:4 G5 B5 | C6:4 G5 E5",
            bass: "0-------2---",
            harmony: "0-2-3-4-3-2-",
            drums: "k...h...h...",
        },
    ],
    fill: "k...s.s.ssss",
};

/// A jig in G major, in six-eight time.
const MEADOW: Song = Song {
    name: "meadow",
    tempo: 128.0,
    lead: PIPE,
    harmony: PLUCK,
    order: "AaBACbB",
    sections: [
        Section {
            chords: "G C G D G C D G",
            melody: "D5:4 B4:2 G4 B4 D5 | E5:4 G5:2 E5:4 C5:2 |
                     D5:2 G5 D5 B4:4 G4:2 | A4:6 r:2 B4 C5 |
                     D5:4 B4:2 G4 B4 D5 | E5:2 G5 A5 G5:4 E5:2 |
                     F#5:2 E5 D5 A4:4 F#5:2 | G5:8 r:4",
            bass: "0---..2---..",
            harmony: "..1-2-..1-2-",
            drums: "k...h.s...h.",
        },
        Section {
            chords: "Em Bm C G Am Em A D",
            melody: "G5:4 F#5:2 E5:4 B4:2 | D5:4 F#5:2 B5:6 |
                     C6:2 B5 A5 G5:4 E5:2 | D5:8 r:2 B4 |
                     C5:2 E5 A5 E5:4 C5:2 | B4:2 E5 G5 E5:4 B4:2 |
                     C#5:2 E5 G5 A5:4 E5:2 | F#5:6 D5:4 r:2",
            bass: "0---0-2---1-",
            harmony: "0-1-2-3-2-1-",
            drums: "k.h.h.s.h.h.",
        },
        Section {
            chords: "C D Bm Em Am D G,C D",
            melody: "E5:6 G5 | F#5:6 A5 |
                     B5:4 A5:2 F#5:4 D5:2 | E5:10 r:2 |
                     A4:2 B4 C5 E5:6 | D5:2 E5 F#5 A5:6 |
                     B5:4 G5:2 E5:4 G5:2 | A5:6 r:2 A4 C5",
            bass: "0-----0---2-",
            harmony: "0-2-1-2-3-2-",
            drums: "k.....h...h.",
        },
    ],
    fill: "k.h.h.s.s.ss",
};

/// A slow dance in the Phrygian dominant scale on E.
const DUNES: Song = Song {
    name: "dunes",
    tempo: 104.0,
    lead: REED,
    harmony: PLUCK,
    order: "ABaCB",
    sections: [
        Section {
            chords: "E E F E Dm Dm F E",
            melody: "E5:3 F5:1 G#5:2 A5 B5:6 r:2 | B5:2 C6:1 A5 B5:2 G#5 E5:6 r:2 |
                     F5:3 A5:1 C6:2 A5 F5:4 A5:2 F5 | G#5:2 F5 E5:8 r:4 |
                     D5:3 E5:1 F5:2 A5 D6:4 C6:2 A5 | F5:2 A5:1 F5 E5:2 D5 A4:6 r:2 |
                     C5:2 F5 A5:3 G#5:1 F5:4 E5:2 F5 | E5:10 r:6",
            bass: "0--0..2-0---2-0-",
            harmony: "..2...3-..2.3.2.",
            drums: "k.s...s.k...s.h.",
        },
        Section {
            chords: "Am G F E Am G F E",
            melody: "A5:6 C6:2 B5 A5 E5:4 | G5:6 B5:2 A5 G5 D5:4 |
                     F5:6 A5:2 G5 F5 C5:4 | B4:2 E5 G#5 B5:6 r:4 |
                     C6:3 B5 A5:2 E6:4 C6 | B5:3 A5 G5:2 D6:4 B5 |
                     A5:2 C6 A5 F5 A5:1 G5 F5:2 C5 F5 | E5:8 G#5:4 r",
            bass: "0--0--0-2--2--0-",
            harmony: "0.12.21.0.12.32.",
            drums: "k.shh.s.k.hhs.hh",
        },
        Section {
            chords: "Dm Am Dm E F Dm F E",
            melody: "D5:8 F5:4 E5:2 D5 | C5:8 A4:6 r:2 |
                     D5:4 F5 A5:6 G#5:1 F5 | E5:12 r:4 |
                     F5:2 E5 F5 A5 C6:8 | D6:2 C6 A5 F5 D5:8 |
                     C5:4 F5 A5 F5 | G#5:2 F5 E5 D5 B4:4 r",
            bass: "0-----------2---",
            harmony: "0-..2-..3-..2-1-",
            drums: "k.....h.k...h...",
        },
    ],
    fill: "k.s.ssh.k.ssk.ss",
};

/// A calypso in F major.
const REEF: Song = Song {
    name: "reef",
    tempo: 116.0,
    lead: MARIMBA,
    harmony: HARP,
    order: "AaBCAB",
    sections: [
        Section {
            chords: "F Bb C F F Bb C F",
            melody: "C5:3 F5 A5:2 r A5 G5 F5 | D5:3 F5 Bb5:2 r Bb5 A5 G5 |
                     E5:3 G5 C6:2 r Bb5 G5 E5 | F5:3 A5 F5:2 C5:4 r |
                     C5:3 F5 A5:2 r A5 G5 F5 | D5:3 F5 Bb5:2 D6:4 C6:2 Bb5 |
                     G5:3 C6 G5:2 E5:3 D5 E5:2 | F5:8 r",
            bass: "0--1--2-0--1--2-",
            harmony: "..21..2...21..3.",
            drums: "k.hs..h.k.hs..o.",
        },
        Section {
            chords: "Dm Am Bb F Gm C Am,Dm Gm,C",
            melody: "A5:6 F5:2 D5:4 F5 | E5:6 A5:2 C6:8 |
                     D6:3 C6 Bb5:2 F5:4 Bb5 | A5:10 r:2 F5 A5 |
                     Bb5:3 A5 G5:2 D5:4 G5 | E5:3 F5 G5:2 C6:6 r:2 |
                     C6:3 A5 E5:2 F5:3 A5 D6:2 | Bb5:4 G5 E5 C5",
            bass: "0--0--2-0--2--3-",
            harmony: "0-12-13-0-12-32-",
            drums: "k.hsk.s.k.hsk.sh",
        },
        Section {
            chords: "Bb Bbm F D Gm C F C",
            melody: "F5:12 D5:4 | F5:12 Db5:4 |
                     C5:8 A4:4 C5 | F#5:8 D5:4 A5 |
                     G5:6 Bb5:2 D6:8 | C6:6 G5:2 E5:8 |
                     F5:3 A5 C6:2 A5:3 F5 C5:2 | G5:6 E5:2 C5:4 r",
            bass: "0-----2-3-----2-",
            harmony: "0123432101234321",
            drums: "k..h..h.k..h..h.",
        },
    ],
    fill: "k..s..s.k.s.ss.s",
};

/// A waltz in A minor.
const GLACIER: Song = Song {
    name: "glacier",
    tempo: 112.0,
    lead: BELL,
    harmony: HARP,
    order: "ABaCAbB",
    sections: [
        Section {
            chords: "Am F C G Am F E Am",
            melody: "E5:4 A5 B5 | C6:8 A5:4 |
                     G5:6 E5:2 C6:4 | B5:8 G5:4 |
                     E5:4 A5 C6 | F6:6 E6:2 C6:4 |
                     B5:6 A5:2 G#5:4 | A5:8 r:4",
            bass: "0-------2---",
            harmony: "0-2-3-4-3-2-",
            drums: "k...h...h...",
        },
        Section {
            chords: "F G Em Am Dm G C E",
            melody: "A5:2 C6 F6:4 C6 | B5:2 D6 G6:4 D6 |
                     E6:6 B5:2 G5:4 | C6:8 E5:4 |
                     F5:2 A5 D6:4 A5 | G5:2 B5 D6:4 F6 |
                     E6:6 D6:2 C6:4 | B5:8 r:4",
            bass: "0---2---3---",
            harmony: "012345432123",
            drums: "k...s.h.o...",
        },
        Section {
            chords: "Dm Am Bb F Dm Am B E",
            melody: "F5:8 D5:4 | E5:8 C5:4 |
                     D5:4 F5 Bb5 | A5:12 |
                     D6:8 A5:4 | C6:8 E5:4 |
                     F#5:4 B5 D#5 | E5:4 G#5 B5",
            bass: "0-----------",
            harmony: "....1-2-3-2-",
            drums: "k.......h...",
        },
    ],
    fill: "k...h.h.s.hh",
};

/// A driving piece in D minor.
const FOUNDRY: Song = Song {
    name: "foundry",
    tempo: 138.0,
    lead: PIPE,
    harmony: PLUCK,
    order: "ABCaAB",
    sections: [
        Section {
            chords: "Dm Dm Bb C Dm Dm Gm A",
            melody: "D5:2 r:1 D5 F5:2 D5 A5:3 G5 F5:2 | D5:2 r:1 D5 C5:2 A4 D5:6 r:2 |
                     D5:2 r:1 D5 F5:2 D5 Bb5:3 A5 F5:2 | G5:3 E5 C5:2 E5:6 r:2 |
                     D5:2 r:1 D5 F5:2 D5 A5:3 G5 F5:2 | A5:2 r:1 A5 C6:2 A5 D6:6 r:2 |
                     Bb5:3 A5 G5:2 D5:3 G5 Bb5:2 | A5:4 E5:2 C#5 A4:4 r",
            bass: "0-000-3-0-000-2-",
            harmony: "2..2..1.2..2..0.",
            drums: "k.hhs.hkk.hhs.o.",
        },
        Section {
            chords: "Bb F Gm Dm Bb F Eb A",
            melody: "F5:6 Bb5 D6:4 | C6:6 A5 F5:4 |
                     G5:6 Bb5 D6:2 C6 | A5:12 r:4 |
                     F5:6 Bb5 D6:4 | F6:6 E6:2 C6:4 A5 |
                     Bb5:6 G5 Eb5:4 | E5:4 A5 C#6 r",
            bass: "0-0-3-0-0-3-0-3-",
            harmony: "0213021302130213",
            drums: "k.h.s.hkh.k.s.hh",
        },
        Section {
            chords: "Dm Eb Dm Eb Gm Gm A A",
            melody: "D5:1 r D5 r:3 A4:2 D5 r:6 | Eb5:1 r Eb5 r:3 Bb4:2 Eb5 r:6 |
                     F5:1 r F5 r:3 D5:2 A5 r:6 | G5:1 r G5 r:3 Eb5:2 Bb5 r:6 |
                     G4:2 Bb4 D5 G5 D5 G5 Bb5:4 | D6:2 Bb5 G5 D5 G5:8 |
                     A4:2 C#5 E5 A5 E5 A5 C#6:4 | E6:8 r",
            bass: "0.0...0-0-..3-2-",
            harmony: "..........3.2.1.",
            drums: "k.k.s...k.o.s.hs",
        },
    ],
    fill: "k.k.s.k.s.ssssss",
};

/// A disco tune in E minor.
const NEON: Song = Song {
    name: "neon",
    tempo: 124.0,
    lead: HORN,
    harmony: HARP,
    order: "AaBCAB",
    sections: [
        Section {
            chords: "Em C G D Em C Am B",
            melody: "B5:3 G5 E5:4 G5:2 B5 A5 | G5:3 E5 C5:4 r:2 E5 G5 |
                     B5:3 G5 D5:4 G5:2 B5 D6 | A5:6 F#5 r:4 |
                     B5:3 G5 E5:4 G5:2 B5 A5 | G5:3 C6 E6:4 D6:2 C6 B5 |
                     A5:3 C6 E5:4 A5:2 G5 E5 | F#5:6 D#5 r:4",
            bass: "0-3-0-3-0-3-0-3-",
            harmony: "3210321032103212",
            drums: "k.o.s.o.k.o.s.o.",
        },
        Section {
            chords: "C D Bm Em C D Em B",
            melody: "E6:6 D6:2 C6:4 G5 | D6:6 C6:2 A5:4 F#5 |
                     B5:3 D6 F#6:2 D6:4 B5 | G5:2 A5 B5:8 r:4 |
                     E6:6 D6:2 C6:4 E6 | F#6:6 E6:2 D6:4 A5 |
                     G5:3 B5 E6:10 | D#6:8 B5:4 r",
            bass: "0-330-330-330-32",
            harmony: "0123012301230124",
            drums: "khohshohkhohshoh",
        },
        Section {
            chords: "Am Em Am Em F C B B",
            melody: "A4:4 C5 E5:8 | G5:4 F#5 E5:8 |
                     A4:4 C5 E5 A5 | B5:12 r:4 |
                     C6:6 A5 F5:4 | G5:6 E5 C5:4 |
                     B4:4 D#5 F#5 A5 | B5:12 r:4",
            bass: "0--0--0-0--0--2-",
            harmony: "0.23.20.0.23.24.",
            drums: "k...k...k...k.h.",
        },
    ],
    fill: "k.o.s.o.k.s.s.ss",
};
