use assert_cmd::Command;
use serde_json::{Value, json};

/// The exit status, standard output and standard error of a run with no display.
fn glotona(arguments: &str, typed: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_glotona"));
    for variable in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        command.env_remove(variable);
    }
    let output = command.args(arguments.split(' ')).write_stdin(typed).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn json_of(arguments: &str) -> Value {
    let (status, out, errors) = glotona(arguments, "");
    assert_eq!((status, errors.as_str()), (0, ""));
    serde_json::from_str(&out).unwrap()
}

#[test]
fn solve_gives_the_value_of_the_position_and_of_each_move() {
    let moves = [json!({"move": "a7b6", "winner": "hounds", "plies": 44})];
    let fox =
        json!({"winner": "hounds", "plies": 44, "positions": 892_699, "moves": moves, "perft": [1, 7, 28]});
    assert_eq!(json_of("solve fox --perft 3 --json"), fox);
    assert_eq!(json_of("solve hare --after A2-C2 --json")["plies"], 22);
    assert!(
        glotona("solve hare --rules forward", "")
            .1
            .contains("a win for the hare in 13 plies (946 positions)")
    );
}

#[test]
fn solve_takes_a_finished_game() {
    let over = json_of("solve hare --rules forward --after c0e0,i2g2,a2c0,g2e2,e0g0,e2c2 --perft 1 --json");
    assert_eq!(over, json!({"winner": "hare", "plies": 0, "positions": 1, "moves": [], "perft": [0]}));
}

#[test]
fn computers_play_a_series() {
    let tally = json_of("board hare --first perfect --second search --games 5 --seed 3 --json");
    assert_eq!(tally, json!({"wins": {"hounds": 5, "hare": 0}, "draws": 0, "seed": 3}));
}

#[test]
fn mistakes_get_a_status_and_a_remedy() {
    for (arguments, status, remedy) in [
        ("solve hare --after a2c2,a2c2", 1, "The legal moves there: i2g0 i2g2 i2g4"),
        ("solve fox --rules forward", 2, "Use --rules classic."),
        ("solve chess", 2, "hare, fox"),
        ("board hare --games 3", 2, "--first greedy --second random"),
        ("board hare --first random --name A --name B", 2, "one --name for each side"),
    ] {
        let (actual, out, errors) = glotona(arguments, "");
        assert_eq!((actual, out.as_str()), (status, ""), "{arguments}");
        assert!(errors.contains(remedy), "{arguments}: {errors}");
    }
}

#[test]
fn flags_answer_the_questions_and_the_end_of_input_ends_the_game() {
    let (status, asked, _) = glotona("board fox --terminal", "Ada\nfox\n");
    assert!(status == 0 && asked.contains("your name?") && asked.contains("Will you play"), "{asked}");
    let (status, told, _) = glotona("board fox --terminal --first perfect --name Ada", "");
    assert!(status == 0 && !told.contains('?') && told.ends_with("Ada (hounds)> \nGoodbye.\n"), "{told}");
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_game_is_played_in_the_terminal() {
    let (status, out, _) = glotona("board hare --first perfect --second random", "");
    assert!(
        status == 0 && out.ends_with("Computer (perfect) wins with the hounds: the hare is trapped.\n"),
        "{out}"
    );
}
