//! Beam search along the lanes. Each round extends every path by one move, and keeps the cheapest path to
//! each cell.

use std::ops::Range;

use super::lanes::Lanes;

/// A path, stored as its last cell and a link to the rest.
#[derive(Clone, Copy)]
pub(super) struct PathNode {
    pub(super) at: u16,
    /// The index of the path that this one extends.
    pub(super) before: usize,
    pub(super) cost: f32,
}

pub(super) struct BeamSearch<'a> {
    lanes: &'a Lanes,
    /// Every path so far, from the shortest to the longest. The first has no moves.
    nodes: Vec<PathNode>,
    current: Range<usize>,
    /// For each cell, the index of the latest path that ends there.
    ending_at: Vec<usize>,
    /// A bit set of `words` words for each current path: the cells that it covers, then the islands it touches.
    marks: Vec<u64>,
    spare_marks: Vec<u64>,
    words: usize,
}

impl<'a> BeamSearch<'a> {
    pub(super) fn new(lanes: &'a Lanes, head: u16) -> Self {
        let words = (lanes.cells.len() + lanes.islands).div_ceil(64);
        Self {
            lanes,
            nodes: vec![PathNode { at: head, before: 0, cost: 0.0 }],
            current: 0..1,
            ending_at: vec![0; lanes.cells.len()],
            marks: vec![0; words],
            spare_marks: Vec::new(),
            words,
        }
    }

    /// The indices of the longest paths.
    pub(super) fn current(&self) -> Range<usize> {
        self.current.clone()
    }

    #[inline]
    pub(super) fn node(&self, path: usize) -> PathNode {
        self.nodes[path]
    }

    #[inline]
    pub(super) fn covers(&self, path: usize, at: u16) -> bool {
        self.is_marked(path, usize::from(at))
    }

    #[inline]
    pub(super) fn touches(&self, path: usize, island: u16) -> bool {
        self.is_marked(path, self.lanes.cells.len() + usize::from(island))
    }

    #[inline]
    fn is_marked(&self, path: usize, bit: usize) -> bool {
        self.marks[(path - self.current.start) * self.words + bit / 64] >> (bit % 64) & 1 == 1
    }

    /// Adds a path that is one move longer than the current ones, unless a cheaper one ends on the same cell.
    #[inline]
    pub(super) fn offer(&mut self, node: PathNode) {
        let existing = &mut self.ending_at[usize::from(node.at)];
        if *existing < self.current.end {
            *existing = self.nodes.len();
            self.nodes.push(node);
        } else if node.cost < self.nodes[*existing].cost {
            self.nodes[*existing] = node;
        }
    }

    /// Starts the next round with the paths that were offered. Returns false if there are none.
    pub(super) fn advance(&mut self) -> bool {
        if self.current.end == self.nodes.len() {
            return false;
        }
        let marks = &mut self.spare_marks;
        marks.clear();
        for node in &self.nodes[self.current.end..] {
            let start = marks.len();
            marks.extend(&self.marks[(node.before - self.current.start) * self.words..][..self.words]);
            let [a, b] =
                self.lanes.cell(node.at).islands.map(|island| self.lanes.cells.len() + usize::from(island));
            for bit in [usize::from(node.at), a, b] {
                marks[start + bit / 64] |= 1 << (bit % 64);
            }
        }
        std::mem::swap(&mut self.marks, marks);
        self.current = self.current.end..self.nodes.len();
        true
    }

    /// The cells of a path, starting with the one after the head.
    pub(super) fn cells_to(&self, node: PathNode) -> Vec<u16> {
        let back =
            std::iter::successors(Some(node), |node| (node.before != 0).then(|| self.nodes[node.before]));
        let mut cells: Vec<_> = back.map(|node| node.at).collect();
        cells.reverse();
        cells
    }
}
