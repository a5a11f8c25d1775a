//! The images in `../shared/data/levels`, which are not part of the project.

use std::collections::BTreeMap;

use glotona::source::Source;

use crate::support::shared_folder;

/// The warnings for each image that has any, dead ends aside.
fn warnings_in(folder: &str) -> BTreeMap<String, Vec<String>> {
    let source = Source::open(shared_folder().join("data/levels").join(folder)).unwrap();
    let warned = (0..source.len()).map(|index| {
        assert!(source.summary(index).size().is_some(), "{:?}", source.level(index));
        let codes = source.warnings(index).into_iter().map(|warning| warning.code().to_owned());
        (
            source.summary(index).name().to_owned(),
            codes.filter(|code| code != "dead-ends").collect::<Vec<_>>(),
        )
    });
    warned.filter(|(_, codes)| !codes.is_empty()).collect()
}

#[track_caller]
fn assert_warnings(folder: &str, expected: &[(&str, &[&str])]) {
    let owned = |(name, codes): &(&str, &[&str])| {
        (name.to_string(), codes.iter().map(|code| code.to_string()).collect())
    };
    assert_eq!(warnings_in(folder), expected.iter().map(owned).collect());
}

#[test]
#[ignore = "needs ../shared"]
fn each_tricky_image_is_warned_of_by_its_cause() {
    let (no_black, grey): (&[_], &[_]) = (&["no-obstacles"], &["doubtful-pixels", "no-obstacles"]);
    assert_warnings(
        "tricky",
        &[
            ("apng_hidden_default", &["animated"]),
            ("black_is_transparent", no_black),
            ("ink_blue", no_black),
            ("ink_red", no_black),
            ("ink_white_on_clear", no_black),
            ("ink_grey127", grey),
            ("ink_half_alpha", grey),
            ("ink_navy", grey),
            ("inverted", &["inverted"]),
            ("scale04_smooth", &["dark-colours", "enlarged", "doubtful-pixels"]),
            ("scale08_stray_pixel", &["enlarged"]),
            ("scale2_5", &["enlarged"]),
            ("thick_or_2x", &["enlarged"]),
        ],
    );
}

#[test]
#[ignore = "needs ../shared"]
fn the_forms_of_one_level_get_no_false_warning() {
    let enlarged = ["scale04", "scale08", "scale10", "scale16"].map(|name| (name, &["enlarged"][..]));
    assert_warnings("forms", &[&enlarged[..], &[("apng_two_frames", &["animated"])]].concat());
}
