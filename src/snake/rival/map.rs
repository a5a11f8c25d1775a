//! The part of the level that a rival sees, as a graph, and the breadth-first searches over it.

use crate::grid::{Cell, Feature, Heading};
use crate::level::Level;
use crate::snake::{MAX_SNAKES, Round, Snake};

/// A rival sees an area of this size around its head, which is a little more than a player's screen shows.
const MAX_WIDTH: u16 = 96;
const MAX_HEIGHT: u16 = 56;
/// Longer waits for a cell to come free are cut to this, which keeps them below [`UNREACHED`].
const MAX_WAIT: usize = 30_000;
/// The distance to a cell that a search did not reach.
pub(super) const UNREACHED: u16 = u16::MAX;
/// The move on which a shut gate comes free, which no search gets to.
const SHUT: u16 = UNREACHED - 1;

/// A cell of the map, numbered in row order.
pub(super) type Node = u16;

#[derive(Clone, Default)]
pub(super) struct Map {
    /// The level, and the cell of it that is the map's top left corner.
    view: Option<(Level, Cell)>,
    width: u16,
    height: u16,
    /// Where each step from a node leads, with the gates open. A step that cannot be made, or that leads out of
    /// sight, leads to the extra node at the end.
    steps: Vec<[Node; 4]>,
    gates: Vec<Node>,
    /// For each node, the first move on which a head may enter it, if no snake grows.
    free_on: Vec<u16>,
}

/// The result of a search from one node.
pub(super) struct Reach {
    /// For each node, the move on which it is reached.
    moves: Vec<u16>,
    /// The nodes that were reached, nearest first.
    nodes: Vec<Node>,
}

impl Reach {
    /// The number of cells that were reached.
    pub(super) fn room(&self) -> usize {
        self.nodes.len()
    }
}

impl Map {
    /// Brings the map up to date, centred on `head` if the level is too large to see whole. Returns whether it
    /// now shows other cells than before.
    pub(super) fn update(&mut self, round: &Round, head: Cell) -> bool {
        let (level, torus) = (round.level(), round.level().torus());
        let corner =
            |at: u16, side: u16, most: u16| if side > most { i32::from(at) - i32::from(most / 2) } else { 0 };
        let origin = torus
            .wrap(corner(head.x(), torus.width(), MAX_WIDTH), corner(head.y(), torus.height(), MAX_HEIGHT));
        let has_moved = !self.view.as_ref().is_some_and(|view| view.1 == origin && view.0 == *level);
        if has_moved {
            self.link_cells(level, origin);
        }
        self.mark_snakes_and_gates(round);
        has_moved
    }

    fn link_cells(&mut self, level: &Level, origin: Cell) {
        let (terrain, torus) = (level.terrain(), level.torus());
        self.view = Some((level.clone(), origin));
        self.width = torus.width().min(MAX_WIDTH);
        self.height = torus.height().min(MAX_HEIGHT);
        let blocked = self.width * self.height;
        let link = |cell: Option<Cell>| cell.and_then(|cell| self.node(cell)).unwrap_or(blocked);
        self.steps = (0..blocked).map(|node| terrain.steps(self.cell(node)).map(link)).collect();
        let is_gate = |&node: &Node| matches!(terrain.feature(self.cell(node)), Some(Feature::Gate(_)));
        self.gates = if terrain.is_plain() { Vec::new() } else { (0..blocked).filter(is_gate).collect() };
    }

    fn mark_snakes_and_gates(&mut self, round: &Round) {
        let terrain = round.terrain();
        let mut free_on = std::mem::take(&mut self.free_on);
        free_on.clear();
        free_on.resize(self.steps.len(), 0);
        free_on.push(UNREACHED);
        for snake in round.snakes().filter(|snake| snake.is_on_field()) {
            // A snake beside an egg may be about to eat it, and then its tail stays for a move.
            let beside = terrain.steps(snake.head());
            let growth = usize::from(round.eggs().iter().any(|egg| beside.contains(&Some(egg.at()))));
            for (from_tail, cell) in snake.body().rev().enumerate() {
                if let Some(node) = self.node(cell) {
                    free_on[usize::from(node)] = (from_tail + 1 + growth).min(MAX_WAIT) as u16;
                }
            }
        }
        for &gate in self.gates.iter().filter(|&&gate| terrain.is_shut(self.cell(gate))) {
            free_on[usize::from(gate)] = SHUT;
        }
        self.free_on = free_on;
    }

    fn node(&self, cell: Cell) -> Option<Node> {
        let (level, origin) = self.view.as_ref()?;
        let at = level.torus().shift(cell, (-i32::from(origin.x()), -i32::from(origin.y())));
        (at.x() < self.width && at.y() < self.height).then(|| at.y() * self.width + at.x())
    }

    fn cell(&self, node: Node) -> Cell {
        let (level, origin) = self.view.as_ref().expect("the map has been updated");
        level.torus().shift(*origin, ((node % self.width).into(), (node / self.width).into()))
    }

    /// The moves that a snake can make without hitting a wall or a body, each with the node that it enters.
    pub(super) fn moves_of(&self, snake: Snake) -> Vec<(Heading, Node)> {
        let Some(head) = self.node(snake.head()).filter(|_| snake.is_on_field()) else { return Vec::new() };
        let moves = Heading::ALL.into_iter().zip(self.steps[usize::from(head)]);
        let is_open = |&(heading, node): &(Heading, Node)| {
            heading != snake.heading().opposite() && self.free_on[usize::from(node)] <= 1
        };
        moves.filter(is_open).collect()
    }

    /// Searches from nodes that a head enters on the next move, through cells that are free when it gets there.
    pub(super) fn reach(&self, first: impl IntoIterator<Item = Node>) -> Reach {
        self.search(first, 1, |free_on, on_move| free_on <= on_move)
    }

    /// Searches from a cell round the walls alone, as the score measures distance.
    pub(super) fn reach_ignoring_snakes(&self, from: Cell) -> Reach {
        self.search(self.node(from), 0, |free_on, _| free_on != UNREACHED)
    }

    fn search(
        &self,
        first: impl IntoIterator<Item = Node>,
        on_move: u16,
        is_free: impl Fn(u16, u16) -> bool,
    ) -> Reach {
        let mut moves = vec![UNREACHED; self.free_on.len()];
        let mut nodes = Vec::with_capacity(self.free_on.len());
        for node in first {
            moves[usize::from(node)] = on_move;
            nodes.push(node);
        }
        let mut done = 0;
        while let Some(&node) = nodes.get(done) {
            let on_move = moves[usize::from(node)] + 1;
            for next in self.steps[usize::from(node)] {
                if moves[usize::from(next)] == UNREACHED && is_free(self.free_on[usize::from(next)], on_move)
                {
                    moves[usize::from(next)] = on_move;
                    nodes.push(next);
                }
            }
            done += 1;
        }
        Reach { moves, nodes }
    }

    /// The move on which a search gets to `goal`. For a goal out of sight it is an estimate.
    pub(super) fn distance(&self, reach: &Reach, goal: Cell) -> u16 {
        if let Some(node) = self.node(goal) {
            return reach.moves[usize::from(node)];
        }
        let Some((level, _)) = &self.view else { return UNREACHED };
        // The part out of sight counts double, which favours the visible cell that is nearest to the goal.
        let by_way_of = |&node: &Node| {
            u32::from(reach.moves[usize::from(node)]) + 2 * level.terrain().least_moves(self.cell(node), goal)
        };
        reach.nodes.iter().map(by_way_of).min().map_or(UNREACHED, |moves| moves as u16)
    }

    /// For each snake, the number of cells that it gets to before any other, given the nodes that each may enter
    /// on the next move. This is the Voronoi partition of the floor among the heads.
    pub(super) fn territories(&self, first: impl IntoIterator<Item = (usize, Node)>) -> [usize; MAX_SNAKES] {
        const SHARED: u8 = u8::MAX;
        let mut claims = vec![(UNREACHED, SHARED); self.free_on.len()];
        let mut nodes = Vec::with_capacity(self.free_on.len());
        let claim = |claims: &mut [(u16, u8)], nodes: &mut Vec<Node>, node: Node, on_move: u16, owner: u8| {
            let claim = &mut claims[usize::from(node)];
            if claim.0 == UNREACHED {
                *claim = (on_move, owner);
                nodes.push(node);
            } else if claim.0 == on_move && claim.1 != owner {
                claim.1 = SHARED;
            }
        };
        for (snake, node) in first {
            claim(&mut claims, &mut nodes, node, 1, snake as u8);
        }
        let mut sizes = [0; MAX_SNAKES];
        let mut done = 0;
        while let Some(&node) = nodes.get(done) {
            let (on_move, owner) = claims[usize::from(node)];
            if owner != SHARED {
                sizes[usize::from(owner)] += 1;
            }
            for next in self.steps[usize::from(node)] {
                if self.free_on[usize::from(next)] <= on_move + 1 {
                    claim(&mut claims, &mut nodes, next, on_move + 1, owner);
                }
            }
            done += 1;
        }
        sizes
    }
}
