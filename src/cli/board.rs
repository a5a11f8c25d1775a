//! `glotona board`: plays a board game, or sets computers against each other.

use std::io::{self, Write};

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::board_game::GameArgs;
use super::failure::{Failure, Outcome};
use super::game_json::print_line;
use super::progress::Progress;
use super::window::{self, Fullscreen};
use crate::app::Context;
use crate::app::screens::BoardSetup;
use crate::board::{Match, Player, Side, Skill, Terminal};
use crate::random::fresh_seed;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  glotona board hare\n  glotona board fox --second perfect --terminal")]
pub(super) struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Who plays the side that moves first
    #[arg(long, value_name = "PLAYER", value_parser = player())]
    first: Option<Player>,
    /// Who plays the other side. If only one side is given, a person meets the computer
    #[arg(long, value_name = "PLAYER", value_parser = player())]
    second: Option<Player>,
    /// A person's name; give it twice for two people
    #[arg(long = "name", value_name = "NAME")]
    names: Vec<String>,
    /// Fix the computer's choices
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Play in the terminal, even if there is a display
    #[arg(long)]
    terminal: bool,
    #[command(flatten)]
    fullscreen: Fullscreen,
    /// Let two computers play this many games, with seeds that count up, and print the tally
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    games: Option<u64>,
    /// Print the tally as JSON
    #[arg(long)]
    json: bool,
}

fn player() -> impl TypedValueParser<Value = Player> {
    PossibleValuesParser::new(["human"].into_iter().chain(Skill::ALL.map(Skill::name))).map(|word| {
        Skill::ALL.into_iter().find(|skill| skill.name() == word).map_or(Player::human(""), Player::computer)
    })
}

impl Args {
    fn players(&self) -> Outcome<[Player; 2]> {
        let opposite = |player: &Player| {
            if player.is_human() { Player::computer(Skill::default()) } else { Player::human("") }
        };
        let mut players = match (self.first.clone(), self.second.clone()) {
            (Some(first), Some(second)) => [first, second],
            (Some(first), None) => [first.clone(), opposite(&first)],
            (None, Some(second)) => [opposite(&second), second],
            (None, None) if self.names.len() == 2 => [Player::human(""), Player::human("")],
            (None, None) => [Player::human(""), Player::computer(Skill::default())],
        };
        let mut names = self.names.iter();
        for (person, name) in players.iter_mut().filter(|player| player.is_human()).zip(&mut names) {
            *person = Player::human(name);
        }
        if names.next().is_some() {
            let remedy = "Give one --name for each side that a human plays.";
            return Err(Failure::Usage(format!("there are more names than people\n  {remedy}")));
        }
        Ok(players)
    }

    fn leaves_sides_open(&self) -> bool {
        self.first.is_none() && self.second.is_none()
    }
}

pub(super) fn run(args: &Args) -> Outcome {
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let mut game = Match::starting_at(args.game.start()?, args.players()?).seeded(seed);
    if args.games.is_some() || args.json {
        return tally(game, args.games.unwrap_or(1), args.json);
    }
    let propose =
        |cx: &mut Context| cx.push_with(|cx| BoardSetup::proposing(&game, !args.leaves_sides_open(), cx));
    if !args.terminal && window::try_open(args.fullscreen, propose)?.is_ok() {
        return Ok(());
    }
    let terminal = Terminal::new(io::stdin().lock(), io::stdout().lock());
    Ok(if args.leaves_sides_open() { terminal.asking_side() } else { terminal }.play(&mut game)?)
}

fn tally(mut game: Match, games: u64, json: bool) -> Outcome {
    if game.has_person() {
        let remedy = "Name them both, as in --first greedy --second random.";
        return Err(Failure::Usage(format!("--games and --json are for two computer players\n  {remedy}")));
    }
    let (seed, mut wins, mut draws) = (game.seed(), [0_u64; 2], 0_u64);
    let progress = Progress::new("playing", games as usize);
    for _ in 0..games {
        while game.play_computer().is_some() {}
        match game.outcome().and_then(|outcome| outcome.winner()) {
            Some(winner) => wins[winner as usize] += 1,
            None => draws += 1,
        }
        game = game.rematch();
        progress.step();
    }
    drop(progress);

    let [first, second] = Side::BOTH.map(|side| game.about().role(side).name);
    let mut out = io::stdout().lock();
    if json {
        let tally =
            serde_json::json!({"wins": {first: wins[0], second: wins[1]}, "draws": draws, "seed": seed});
        return Ok(print_line(&mut out, &tally)?);
    }
    for (side, name) in Side::BOTH.into_iter().zip([first, second]) {
        writeln!(out, "{} won {} with the {name}.", game.player(side), wins[side as usize])?;
    }
    Ok(writeln!(out, "Draws: {draws}. First seed: {seed}.")?)
}
