//! The game's web page, as a file that carries a pack. docs/formats.md says how.

use std::io::Read;

use flate2::Compression;
use flate2::read::{GzDecoder, GzEncoder};

use super::pack;
use super::sections::is_critical;
use crate::level::{Problem, ProblemKind};

const TITLE: [&str; 2] = ["<title>", "</title>"];
const SECTIONS: [&str; 2] = ["<meta name=\"glotona-sections\" content=\"", "\""];
const GAME: &str = "<script id=\"game\"";
const PACK: [&str; 2] = ["<script id=\"pack\" type=\"application/octet-stream\">", "</script>"];
/// What a page reads if it does not say.
const FIRST_SECTIONS: &str = "MODE";
const TITLE_WITH_NO_LEVELS: &str = "Glotona";
const MAX_PACK: u64 = 256 << 20;

/// A pack, with its title.
pub(crate) struct PageLevels {
    pub(crate) title: String,
    pub(crate) pack: Vec<u8>,
}

/// The text of a page, cut at both ends of its title and of its pack.
pub(crate) struct Page<'a> {
    before_title: &'a str,
    between: &'a str,
    pack: &'a str,
    after_pack: &'a str,
}

impl<'a> Page<'a> {
    pub(crate) fn parse(bytes: &'a [u8]) -> Result<Self, Problem> {
        let parts = str::from_utf8(bytes).ok().and_then(|text| {
            let [before_title, _, rest] = split_round(text, TITLE)?;
            let [between, pack, after_pack] = split_round(rest, PACK)?;
            Some(Self { before_title, between, pack, after_pack })
        });
        parts.filter(|page| page.between.contains(GAME) && page.after_pack.contains("</html>")).ok_or_else(|| {
            let remedy = "Get a whole glotona.html from one of Glotona's archives, or build it with scripts/web.sh.";
            Problem::new(ProblemKind::NoPage, "this is not a whole copy of Glotona's page", remedy)
        })
    }

    /// The pack that it carries, which is empty if it has no levels; `None` if that is damaged.
    pub(crate) fn pack(&self) -> Option<Vec<u8>> {
        if self.pack.is_empty() { Some(Vec::new()) } else { from_text(self.pack) }
    }

    /// The page with these levels in place of any that it has.
    pub(crate) fn with_levels(&self, levels: Option<&PageLevels>) -> Result<Vec<u8>, Problem> {
        let text =
            levels.map(|levels| self.check_that_it_reads(&levels.pack).map(|()| to_text(&levels.pack)));
        let title = levels.map(|levels| levels.title.trim()).filter(|title| !title.is_empty());
        let title = quick_xml::escape::escape(title.unwrap_or(TITLE_WITH_NO_LEVELS));
        let text = text.transpose()?.unwrap_or_default();
        Ok([self.before_title, &title, self.between, &text, self.after_pack].concat().into_bytes())
    }

    fn check_that_it_reads(&self, pack: &[u8]) -> Result<(), Problem> {
        let known = split_round(self.before_title, SECTIONS).map_or(FIRST_SECTIONS, |[_, listed, _]| listed);
        let mut needed = pack::tags(pack)?.into_iter().filter(|&tag| is_critical(tag));
        if needed.all(|tag| known.split(' ').any(|known| known.as_bytes() == tag)) {
            return Ok(());
        }
        let remedy =
            "Replace it with glotona.html from this release's archive, or build it with scripts/web.sh.";
        Err(Problem::new(ProblemKind::OldPage, "this page is too old to play these levels", remedy))
    }
}

/// Cuts a text just inside the first `start` and the `end` that follows it.
fn split_round<'a>(text: &'a str, [start, end]: [&str; 2]) -> Option<[&'a str; 3]> {
    let (before, rest) = text.split_at(text.find(start)? + start.len());
    let (inside, after) = rest.split_at(rest.find(end)?);
    Some([before, inside, after])
}

/// The digits of base 85 lack the `<` that could end their element.
fn digits() -> Vec<u8> {
    (b'#'..=b'x').filter(|&digit| digit != b'<').collect()
}

/// Gzips bytes, and writes them in base 85 after their length, as `embedded` in the page's main.js reads them.
fn to_text(bytes: &[u8]) -> String {
    let mut gzipped = Vec::new();
    GzEncoder::new(bytes, Compression::fast()).read_to_end(&mut gzipped).expect("memory can be read");
    let mut data = [&(gzipped.len() as u32).to_be_bytes()[..], &gzipped].concat();
    data.resize(data.len().next_multiple_of(4), 0);
    let digits = digits();
    let word_text = |&word: &[u8; 4]| {
        [4, 3, 2, 1, 0]
            .map(|place| char::from(digits[(u32::from_be_bytes(word) / 85_u32.pow(place) % 85) as usize]))
    };
    data.as_chunks().0.iter().flat_map(word_text).collect()
}

fn from_text(text: &str) -> Option<Vec<u8>> {
    let digits = digits();
    let add_digit =
        |value: u32, digit| value.checked_mul(85)?.checked_add(digits.binary_search(digit).ok()? as u32);
    let words = text.as_bytes().chunks(5).map(|word| Some(word.iter().try_fold(0, add_digit)?.to_be_bytes()));
    let words: Vec<_> = words.collect::<Option<_>>()?;
    let mut bytes = Vec::new();
    GzDecoder::new(words.get(1..)?.as_flattened()).take(MAX_PACK).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}
