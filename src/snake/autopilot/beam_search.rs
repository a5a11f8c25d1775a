//! Many ways along the lanes, all of one length, grown a move at a time. Of those that end on the same
//! spot, only the cheapest is kept.

use std::ops::Range;

use super::lanes::Lanes;

/// The end of a way.
#[derive(Clone, Copy)]
pub(super) struct Tip {
    pub(super) spot: u16,
    /// The way that is one move shorter.
    pub(super) before: usize,
    pub(super) cost: f32,
}

pub(super) struct BeamSearch<'a> {
    lanes: &'a Lanes,
    /// Every way so far, by length. The first has no moves.
    tips: Vec<Tip>,
    current: Range<usize>,
    /// For each spot, the last way that ended there.
    ending_at: Vec<usize>,
    /// For each current way, `words` words: a bit for every spot that it covers, then every island it touches.
    marks: Vec<u64>,
    spare_marks: Vec<u64>,
    words: usize,
}

impl<'a> BeamSearch<'a> {
    pub(super) fn from(lanes: &'a Lanes, head: u16) -> Self {
        let words = (lanes.spots.len() + lanes.islands).div_ceil(64);
        Self {
            lanes,
            tips: vec![Tip { spot: head, before: 0, cost: 0.0 }],
            current: 0..1,
            ending_at: vec![0; lanes.spots.len()],
            marks: vec![0; words],
            spare_marks: Vec::new(),
            words,
        }
    }

    /// The numbers of the longest ways.
    pub(super) fn current(&self) -> Range<usize> {
        self.current.clone()
    }

    #[inline]
    pub(super) fn tip(&self, way: usize) -> Tip {
        self.tips[way]
    }

    #[inline]
    pub(super) fn covers(&self, way: usize, spot: u16) -> bool {
        self.is_marked(way, usize::from(spot))
    }

    #[inline]
    pub(super) fn touches(&self, way: usize, island: u16) -> bool {
        self.is_marked(way, self.lanes.spots.len() + usize::from(island))
    }

    #[inline]
    fn is_marked(&self, way: usize, bit: usize) -> bool {
        self.marks[(way - self.current.start) * self.words + bit / 64] >> (bit % 64) & 1 == 1
    }

    /// Offers a way that is one move longer than the current ones.
    #[inline]
    pub(super) fn offer(&mut self, tip: Tip) {
        let rival = &mut self.ending_at[usize::from(tip.spot)];
        if *rival < self.current.end {
            *rival = self.tips.len();
            self.tips.push(tip);
        } else if tip.cost < self.tips[*rival].cost {
            self.tips[*rival] = tip;
        }
    }

    /// Makes the ways that were offered the current ones, if there are any.
    pub(super) fn advance(&mut self) -> bool {
        if self.current.end == self.tips.len() {
            return false;
        }
        let marks = &mut self.spare_marks;
        marks.clear();
        for tip in &self.tips[self.current.end..] {
            let start = marks.len();
            marks.extend(&self.marks[(tip.before - self.current.start) * self.words..][..self.words]);
            let [a, b] =
                self.lanes.spot(tip.spot).islands.map(|island| self.lanes.spots.len() + usize::from(island));
            for bit in [usize::from(tip.spot), a, b] {
                marks[start + bit / 64] |= 1 << (bit % 64);
            }
        }
        std::mem::swap(&mut self.marks, marks);
        self.current = self.current.end..self.tips.len();
        true
    }

    /// The spots that lead from the head to `tip`.
    pub(super) fn spots_to(&self, tip: Tip) -> Vec<u16> {
        let back = std::iter::successors(Some(tip), |tip| (tip.before != 0).then(|| self.tips[tip.before]));
        let mut spots: Vec<_> = back.map(|tip| tip.spot).collect();
        spots.reverse();
        spots
    }
}
