//! `glotona man`: one manual page for every command, made from the same definitions as `--help`.

use std::io::{self, Write};

use clap::Command;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use super::failure::CliResult;
use super::help;

const FILES: [(&str, &str); 2] = [
    ("~/.config/glotona/options.toml", "Options, which may be edited"),
    ("~/.local/share/glotona/", "Scores, replays, saved levels and unfinished work"),
];

const EXIT_STATUS: [(&str, &str); 3] =
    [("0", "Done"), ("1", "The input or the machine is at fault"), ("2", "The command line is wrong")];

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  glotona man | man -l -\n  glotona man > ~/.local/share/man/man6/glotona.6"
)]
pub(super) struct Args {}

pub(super) fn run(program: Command) -> CliResult {
    let mut program = program.disable_help_subcommand(true);
    program.build();
    let out = &mut io::stdout().lock();
    let page = Man::new(program.clone()).title("GLOTONA").manual("Games").section("6").date(" ");
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_description_section(out)?;
    Roff::new().control("PP", []).text([roman(help::SOURCE)]).to_writer(out)?;
    page.render_options_section(out)?;
    Roff::new().control("SH", ["COMMANDS"]).to_writer(out)?;
    for command in program.get_subcommands_mut() {
        write_command(command, out)?;
    }
    write_section("EXAMPLES", &help::FIRST_STEPS, out)?;
    write_section("ENVIRONMENT", &help::ENVIRONMENT, out)?;
    write_section("FILES", &FILES, out)?;
    write_section("EXIT STATUS", &EXIT_STATUS, out)?;
    Ok(out.flush()?)
}

fn write_command(command: &mut Command, out: &mut impl Write) -> io::Result<()> {
    let usage = command.render_usage().to_string();
    let about = command.get_long_about().or(command.get_about()).unwrap_or_default().to_string();
    let mut heading = Roff::new();
    heading.control("SS", [usage.trim_start_matches("Usage: ")]).text([roman(about)]).to_writer(out)?;

    // The generator writes a command as a page of its own, whose headings would end our section.
    let mut options = Vec::new();
    Man::new(command.clone().mut_arg("help", |help| help.hide(true))).render_options_section(&mut options)?;
    for line in String::from_utf8_lossy(&options).lines().filter(|line| !line.starts_with(".SH")) {
        writeln!(out, "{line}")?;
    }
    let mut examples = Roff::new();
    examples.control("PP", []).text([roman("For example:")]).control("RS", []).control("nf", []);
    for line in help::examples_of(command) {
        examples.text([roman(line)]);
    }
    examples.control("fi", []).control("RE", []).to_writer(out)
}

fn write_section(heading: &str, terms: &[(&str, &str)], out: &mut impl Write) -> io::Result<()> {
    let mut roff = Roff::new();
    roff.control("SH", [heading]);
    for &(term, meaning) in terms {
        roff.control("TP", []).text([bold(term)]).text([roman(meaning)]);
    }
    roff.to_writer(out)
}
