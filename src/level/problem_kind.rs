//! The kinds of problem, each with the code by which users and programs know it.

macro_rules! kinds {
    ($($variant:ident = $name:literal,)*) => {
        /// The kind of an error or a warning. Its code appears in JSON and in `allow`, so it never changes.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum ProblemKind {
            $($variant,)*
        }

        impl ProblemKind {
            pub(crate) const fn code(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

kinds! {
    // A file cannot be found, read or written.
    BadName = "bad-name",
    ClosedPipe = "closed-pipe",
    Exists = "exists",
    NoLevels = "no-levels",
    NoPage = "no-page",
    NoSuchLevel = "no-such-level",
    NotAFile = "not-a-file",
    NotFound = "not-found",
    SameFile = "same-file",
    SameStem = "same-stem",
    Unreadable = "unreadable",
    Unwritable = "unwritable",

    // A file does not hold what it should.
    BadCrop = "bad-crop",
    BadEncoding = "bad-encoding",
    BadGrid = "bad-grid",
    BadScale = "bad-scale",
    BadTiles = "bad-tiles",
    BadToml = "bad-toml",
    BadValue = "bad-value",
    CutOff = "cut-off",
    Damaged = "damaged",
    EmptyFile = "empty-file",
    FalseClaim = "false-claim",
    ForeignFile = "foreign-file",
    NewerVersion = "newer-version",
    OldPage = "old-page",
    TooLarge = "too-large",
    UnknownGame = "unknown-game",
    UnknownKey = "unknown-key",

    // A level is not valid.
    BadBatch = "bad-batch",
    BadCurrent = "bad-current",
    BadEggPlace = "bad-egg-place",
    BadStart = "bad-start",
    BadText = "bad-text",
    BadWarp = "bad-warp",
    GatedPockets = "gated-pockets",
    NoFloor = "no-floor",
    OutOfRange = "out-of-range",
    SealedPockets = "sealed-pockets",
    TooSmall = "too-small",

    // A level cannot be played in the way that was asked for.
    BadRules = "bad-rules",
    NoRoom = "no-room",
    NotAPuzzle = "not-a-puzzle",
    OnlyAPuzzle = "only-a-puzzle",

    // These are warnings.
    Animated = "animated",
    DarkColours = "dark-colours",
    DeadEnds = "dead-ends",
    DoubtfulPixels = "doubtful-pixels",
    EggsOverridden = "eggs-overridden",
    Enlarged = "enlarged",
    IdleGates = "idle-gates",
    InterruptedSave = "interrupted-save",
    Inverted = "inverted",
    LargePuzzle = "large-puzzle",
    LightGrey = "light-grey",
    LockedEggs = "locked-eggs",
    LossyColours = "lossy-colours",
    MissingTiles = "missing-tiles",
    MostlyEmpty = "mostly-empty",
    NearMiss = "near-miss",
    NoObstacles = "no-obstacles",
    NoScore = "no-score",
    OpenFrame = "open-frame",
    Packed = "packed",
    SeveralStarts = "several-starts",
    Shapes = "shapes",
    ShortRows = "short-rows",
    StartMoved = "start-moved",
    StartOverridden = "start-overridden",
    Traps = "traps",
    UnknownCharacters = "unknown-characters",
    UnknownColours = "unknown-colours",
    UnknownTheme = "unknown-theme",
    Warps = "warps",
}
