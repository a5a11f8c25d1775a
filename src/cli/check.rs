//! `glotona check`

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::advice::{self, describe};
use super::failure::{Failure, Outcome, tell};
use super::output::{Force, OutputKind};
use super::render;
use super::source_args::{LevelFlags, counted, report_passed_over, warn};
use crate::app::views::{pictures, terrain};
use crate::formats::import::Import;
use crate::level::{Level, Medals, Problem, printable};
use crate::storage::{Error, Output, PassedOver, Source};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  glotona check cave.png\n  glotona check levels/ --strict --json")]
pub(super) struct Args {
    /// Level files, folders of them, or packs [default: the campaign]
    #[arg(value_name = "SOURCE")]
    sources: Vec<PathBuf>,
    /// Print one JSON object that describes every level
    #[arg(long)]
    json: bool,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// Draw the map with its pockets, dead ends and doubtful pixels marked; of several, the first with a fault
    #[arg(long, value_name = "PNG")]
    picture: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    flags: LevelFlags,
}

pub(super) fn run(args: &Args) -> Outcome {
    let overrides = args.flags.overrides()?;
    let paths =
        args.sources.iter().map(|path| Some(path.as_path())).chain(args.sources.is_empty().then_some(None));
    let picture =
        args.picture.as_ref().map(|path| args.force.check(path, OutputKind::Picture, &args.sources));
    let picture = picture.transpose()?;
    let mut run = Run {
        is_json: args.json,
        prints_to_stderr: picture.as_ref().is_some_and(Output::is_standard_output),
        reports: Vec::new(),
        passed_over: Vec::new(),
        printed: Ok(()),
        pictured: None,
    };
    for path in paths {
        let source = args.flags.open_noting(path, &overrides, |file| run.pass_over(file));
        match source.and_then(|source| Ok((args.flags.chosen(&source)?, source))) {
            Ok((chosen, source)) => chosen.for_each(|index| run.check(&source, index)),
            Err(error) => run.unreadable(path.unwrap_or(error.path()), &error),
        }
    }
    if let (Some(picture), Some((source, index, _))) = (&picture, &run.pictured) {
        picture.write(&render::png_of(&pictures::of_reading(&source.import(*index)?)))?;
    }
    run.finish(args.strict)
}

struct Run {
    is_json: bool,
    /// This is set when standard output is taken by the picture.
    prints_to_stderr: bool,
    reports: Vec<Report>,
    passed_over: Vec<UnreadFile>,
    /// A reader that goes away stops the printing, but not the verdict.
    printed: io::Result<()>,
    /// The level for `--picture`, and whether it has a fault.
    pictured: Option<(Source, usize, bool)>,
}

impl Run {
    fn check(&mut self, source: &Source, index: usize) {
        let reading = match source.import(index) {
            Ok(reading) => reading,
            Err(error) => return self.unreadable(source.file(index), &error),
        };
        let level = source.level_in(index, &reading);
        let has_fault = level.is_err() || !reading.warnings.is_empty();
        if self.pictured.as_ref().is_none_or(|&(_, _, had_fault)| has_fault && !had_fault) {
            self.pictured = Some((source.clone(), index, has_fault));
        }
        let facts = Facts::of(index + 1, &reading);
        if !self.is_json {
            self.print(format_args!("{}", facts.line(&reading, source.len() > 1)));
            warn(source, index, &reading.warnings);
        }
        self.add(&reading.file, Some(facts), level.as_ref().err());
    }

    fn pass_over(&mut self, file: &PassedOver) {
        if !self.is_json {
            report_passed_over(file);
        }
        self.passed_over.push(UnreadFile {
            file: file.path.to_string_lossy().into_owned(),
            reason: file.reason,
            warnings: file.warning().iter().map(|warning| Remark::of("", &warning.problems()[0])).collect(),
        });
    }

    fn unreadable(&mut self, file: &Path, error: &Error) {
        self.add(file, None, Some(error));
    }

    fn add(&mut self, file: &Path, facts: Option<Facts>, error: Option<&Error>) {
        let mut errors = Vec::new();
        if let Some(error) = error {
            if !self.is_json {
                tell(format_args!("error: {}", describe(error)));
            }
            // The fault may lie in a settings file.
            let elsewhere =
                if error.path() == file { String::new() } else { format!("{}: ", error.path().display()) };
            errors.extend(error.problems().iter().map(|problem| Remark::of(&elsewhere, problem)));
        }
        self.reports.push(Report {
            file: file.to_string_lossy().into_owned(),
            facts,
            valid: errors.is_empty(),
            errors,
        });
    }

    fn print(&mut self, line: std::fmt::Arguments<'_>) {
        if self.prints_to_stderr {
            tell(line);
        } else if self.printed.is_ok() {
            self.printed = writeln!(io::stdout(), "{line}");
        }
    }

    fn finish(mut self, is_strict: bool) -> Outcome {
        let invalid = self.reports.iter().filter(|report| !report.valid).count();
        let of_levels =
            self.reports.iter().flat_map(|report| &report.facts).map(|facts| facts.warnings.len());
        let warnings: usize = of_levels.chain(self.passed_over.iter().map(|file| file.warnings.len())).sum();
        if self.is_json {
            self.printed = print_json(&self.reports, &self.passed_over);
        } else if self.reports.len() > 1 {
            let (levels, warnings) = (counted(self.reports.len(), "level"), counted(warnings, "warning"));
            self.print(format_args!("{levels}: {invalid} invalid, {warnings}"));
        }
        if invalid > 0 {
            return Err(Failure::Reported);
        }
        if is_strict && warnings > 0 {
            return Err(Failure::Fault(format!(
                "{}, and --strict allows none",
                counted(warnings, "warning")
            )));
        }
        Ok(self.printed?)
    }
}

fn print_json(levels: &[Report], passed_over: &[UnreadFile]) -> io::Result<()> {
    #[derive(Serialize)]
    struct All<'a> {
        levels: &'a [Report],
        passed_over: &'a [UnreadFile],
    }
    let mut out = BufWriter::new(io::stdout().lock());
    // JSON escapes only the ASCII controls. The others can drive a terminal too.
    for c in serde_json::to_string(&All { levels, passed_over })?.chars() {
        if c.is_control() { write!(out, "\\u{:04x}", u32::from(c)) } else { write!(out, "{c}") }?;
    }
    writeln!(out)?;
    out.flush()
}

#[derive(Serialize)]
struct Report {
    file: String,
    #[serde(flatten)]
    facts: Option<Facts>,
    valid: bool,
    errors: Vec<Remark>,
}

#[derive(Serialize)]
struct UnreadFile {
    file: String,
    reason: &'static str,
    warnings: Vec<Remark>,
}

#[derive(Serialize)]
struct Facts {
    number: usize,
    name: String,
    author: Option<String>,
    group: Option<String>,
    theme: Option<String>,
    width: u16,
    height: u16,
    eggs: u8,
    speed: f64,
    start: Option<[u16; 2]>,
    heading: Option<&'static str>,
    target: Option<u64>,
    moves: u32,
    course: u64,
    medals: Option<[u64; 3]>,
    hint: Option<String>,
    egg_places: Vec<[u16; 2]>,
    starts: Vec<(u16, u16, &'static str)>,
    free: usize,
    regions: usize,
    dead_ends: usize,
    scrolls: bool,
    warnings: Vec<Remark>,
}

impl Facts {
    fn of(number: usize, reading: &Import) -> Self {
        let (draft, torus, level) =
            (&reading.draft, reading.draft.obstacles.torus(), reading.verdict.as_ref().ok());
        Self {
            number,
            name: draft.name.clone(),
            author: draft.author.clone(),
            group: draft.group.clone(),
            theme: draft.theme.clone(),
            width: torus.width(),
            height: torus.height(),
            eggs: draft.eggs,
            speed: draft.speed.per_second(),
            start: level.map(Level::start).or(draft.start).map(Into::into),
            heading: level.map(Level::heading).or(draft.heading).map(|heading| heading.name()),
            target: draft.target,
            moves: draft.moves_or_default(),
            course: draft.course,
            medals: draft.medals.map(Medals::scores),
            hint: draft.hint.clone(),
            egg_places: draft.egg_places.iter().map(|&place| place.into()).collect(),
            starts: draft.starts.iter().map(|(head, heading)| (head.x(), head.y(), heading.name())).collect(),
            free: torus.area() - draft.obstacles.count(),
            regions: reading.regions,
            dead_ends: reading.dead_ends,
            scrolls: terrain::may_scroll(torus),
            warnings: reading.warnings.iter().map(|warning| Remark::of("", warning)).collect(),
        }
    }

    fn line(&self, reading: &Import, is_numbered: bool) -> String {
        let number = if is_numbered { format!("{}. ", self.number) } else { String::new() };
        let (file, name) = (reading.file.display(), &self.name);
        let mut parts = vec![
            format!("{file}: {number}\"{name}\""),
            format!("{} x {}{}", self.width, self.height, if self.scrolls { " (scrolls)" } else { "" }),
            counted(self.free, "floor cell"),
            counted(self.eggs.into(), "egg"),
            format!("speed {}", self.speed),
        ];
        parts.extend(self.target.map(|target| format!("target {target}")));
        parts.extend(reading.draft.moves.map(|moves| counted(moves as usize, "move")));
        parts.extend((self.course != 0).then(|| format!("course {}", self.course)));
        parts.extend(self.medals.map(|[bronze, silver, gold]| format!("medals {bronze}/{silver}/{gold}")));
        if !self.egg_places.is_empty() {
            parts.push(format!("a puzzle of {}", counted(self.egg_places.len(), "egg")));
        }
        if !self.starts.is_empty() {
            parts.push(counted(self.starts.len(), "versus start"));
        }
        parts.push(match &reading.verdict {
            Ok(level) => format!("starts at {} heading {}: valid", level.start(), level.heading()),
            Err(_) => format!("{}: not valid", counted(self.regions, "region")),
        });
        printable(&parts.join(", "))
    }
}

#[derive(Serialize)]
struct Remark {
    code: String,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<[u16; 2]>,
}

impl Remark {
    fn of(prefix: &str, problem: &Problem) -> Self {
        let message = format!("{prefix}{}. {}", problem.cause(), advice::remedy(problem));
        Self { code: problem.code().to_owned(), message, at: problem.at().map(Into::into) }
    }
}
