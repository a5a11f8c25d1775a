//! The released items of `glotona::grid`.

use glotona::grid::{Cell, Heading, Mask, Torus};

use super::*;

fn _grid<F: FnMut(Cell) -> bool>() {
    const_fn!(Cell::new, (u16, u16) -> Cell);
    const_fn!(Cell::x, (Cell) -> u16);
    const_fn!(Cell::y, (Cell) -> u16);
    implements!(Cell: Clone + Copy + Default + PartialEq + Eq + Hash + PartialOrd + Ord + Display + Debug + AutoTraits);

    let _: [Heading; 4] = Heading::ALL;
    const_fn!(Heading::opposite, (Heading) -> Heading);
    const_fn!(Heading::offset, (Heading) -> (i32, i32));
    const_fn!(Heading::name, (Heading) -> &'static str);
    let _: fn(&str) -> Option<Heading> = Heading::from_name;
    implements!(Heading: Clone + Copy + Debug + PartialEq + Eq + Hash + Display + AutoTraits);

    let _: fn(Torus) -> Mask = Mask::new;
    let _: fn(Torus, F) -> Mask = Mask::from_fn;
    let _: fn(&[&str]) -> Option<Mask> = Mask::from_rows;
    let _: fn(&Mask) -> Torus = Mask::torus;
    let _: fn(&Mask, Cell) -> bool = Mask::contains;
    let _: fn(&mut Mask, Cell, bool) = Mask::set;
    let _: fn(&Mask) -> usize = Mask::count;
    fn _mask_cells(mask: &Mask) -> impl Iterator<Item = Cell> + '_ + Send + Sync {
        Mask::cells(mask)
    }
    implements!(Mask: Clone + PartialEq + Eq + Hash + Display + Debug + AutoTraits);

    let _: fn(Torus, Cell, Cell) -> u32 = Torus::distance;
    let _: u16 = Torus::MAX_SIDE;
    let _: fn(u16, u16) -> Option<Torus> = Torus::new;
    const_fn!(Torus::width, (Torus) -> u16);
    const_fn!(Torus::height, (Torus) -> u16);
    const_fn!(Torus::area, (Torus) -> usize);
    const_fn!(Torus::contains, (Torus, Cell) -> bool);
    const_fn!(Torus::wrap, (Torus, i32, i32) -> Cell);
    const_fn!(Torus::step, (Torus, Cell, Heading) -> Cell);
    let _: fn(Torus, Cell) -> [Cell; 4] = Torus::neighbours;
    let _: fn(Torus, Cell, Cell) -> Option<Heading> = Torus::heading_between;
    let _: fn(Torus, Cell, Cell) -> (i32, i32) = Torus::displacement;
    const_fn!(Torus::index, (Torus, Cell) -> usize);
    fn _torus_cells(torus: Torus) -> impl Iterator<Item = Cell> + Send + Sync {
        Torus::cells(torus)
    }
    implements!(Torus: Clone + Copy + Debug + PartialEq + Eq + Hash + AutoTraits);

    implements!([u16; 2]: From<Cell>);
    let _ = |heading| match heading {
        Heading::Up | Heading::Left | Heading::Down | Heading::Right => (),
    };
}
