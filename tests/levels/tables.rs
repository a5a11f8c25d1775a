//! CSV files, as spreadsheets, pandas and Tiled write them.

use crate::support::*;

fn table(wall: &str, floor: &str) -> String {
    let row =
        |row: &str| row.chars().map(|c| if c == '#' { wall } else { floor }).collect::<Vec<_>>().join(",");
    ROOM.lines().map(|line| row(line) + "\n").collect()
}

fn with_row_numbers(table: &str, first: usize) -> String {
    (first..).zip(table.lines()).map(|(number, row)| format!("{number},{row}\n")).collect()
}

fn show(table: &str, flags: &str) -> Ran {
    Sandbox::new().put("a.csv", table).run(format!("show a.csv {flags}").trim())
}

#[track_caller]
fn assert_room(table: &str, flags: &str) {
    let shown = show(table, flags);
    assert_eq!((shown.out.as_str(), shown.err.as_str()), (ROOM, ""), "{table}");
}

#[test]
fn zero_is_a_tile_where_minus_one_is_the_floor() {
    assert_room(&table("0", "-1"), "");
    let two_tiles = table("0", "-1").replacen('0', "5", 1);
    show(&two_tiles, "").fails().says("walls = [-1] and invert = true");
    assert_room(&two_tiles, "--walls=-1 --invert");
}

#[test]
fn the_numbers_of_rows_and_columns_are_not_cells() {
    let plain = table("1", "0");
    assert_room(&format!(",0,1,2,3,4,5,6,7\n{}", with_row_numbers(&table("99", "0"), 0)), "");
    assert_room(&format!("\"\",1,2,3,4,5,6,7,8\n{}", with_row_numbers(&plain, 1)), "");
    assert_room(&format!("0,1,2,3,4,5,6,7\n{plain}"), "");
    assert_room(&with_row_numbers(&plain, 0), "");
    show(&format!("0,1,2,3,4,5,6,7\n{}", table("99", "0")), "").fails().says("either numbering or cells");
}

#[test]
fn a_comma_in_quotes_separates_nothing() {
    show(&table("\"1,0\"", "\"0,0\""), "").fails().says("line 1 holds \"0,0\" in column 1");
}

#[test]
fn a_row_that_was_cut_short_is_warned_of_by_its_line() {
    for ending in ["\n", "\r\n", "\r"] {
        let whole = format!("\n{}", table("1", "0")).replace('\n', ending);
        show(&whole[..whole.len() - 7], "").succeeds().says("[short-rows]").says("line 7 ");
    }
}

#[test]
fn marks_are_obstacles_if_they_are_listed() {
    assert_room(&table("x", ""), "--walls x");
    assert_room(&table("x", "."), "--walls x");
    show(&table("x", ""), "").fails().says("walls = [\"x\"]");
    show(&table("x", "").replacen('x', "X", 1), "--walls x").fails().says("\"X\"");
    show(&format!("A,B,C\n{}", table("x", "")), "--walls x").fails().says("line 1");
}

#[test]
fn three_numbers_are_a_heading_if_a_level_is_left_without_them() {
    assert_eq!(show("0,1,2\n1,1,1\n0,0,0\n0,0,0\n", "").out, "###\n...\n...\n");
    assert_eq!(show("0,1,1,1\n1,0,0,0\n2,0,0,0\n", "").out, "###\n...\n...\n");
    assert_eq!(show("0,1,2\n0,0,0\n0,0,0\n", "").out, ".##\n...\n...\n");
}

#[test]
fn spaces_between_numbers_are_named_as_the_cause() {
    let spaced = table("1.0e+00", "0.0e+00").replace(',', " ");
    for name in ["a.csv", "a.txt"] {
        Sandbox::new().put(name, &spaced).run(&format!("show {name}")).fails().says("separated by spaces");
    }
}
