//! A walker: the player, or the hero on a finished route.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::paint::{Record, Window};
use super::work::Work;
use super::{flatten, maze_from, outcome_to_js, to_js, unflatten};
use crate::{Cell, Cost, Game, Inventory, Turn};

#[wasm_bindgen]
pub struct Walker(Game);

#[derive(Serialize)]
struct Standing {
    cell: Cell,
    cost: Cost,
    moves: u32,
    won: bool,
    inventory: Inventory,
}

#[wasm_bindgen]
impl Walker {
    #[wasm_bindgen(constructor)]
    pub fn new(maze: &[u8]) -> Result<Walker, JsValue> {
        Ok(Self(Game::new(&maze_from(maze)?)))
    }

    /// Tries each of `cells` in turn until one is refused. Returns the turns with something to tell.
    pub fn walk(&mut self, cells: &[i32]) -> JsValue {
        let mut told: Vec<Turn> = Vec::new();
        for cell in unflatten(cells) {
            let Some(direction) = self.0.cell().direction_to(cell) else { break };
            let turn = self.0.step(direction);
            if !turn.moved() || turn.event().is_some() || turn.lacks().is_some() {
                told.push(turn);
            }
            if !turn.moved() {
                break;
            }
        }
        to_js(&told)
    }

    /// Undoes moves until only `moves` are left.
    pub fn rewind(&mut self, moves: usize) {
        while self.0.moves() > moves {
            self.0.undo();
        }
    }

    pub fn standing(&self) -> JsValue {
        let game = &self.0;
        to_js(&Standing {
            cell: game.cell(),
            cost: game.cost(),
            moves: game.moves() as u32,
            won: game.is_won(),
            inventory: game.inventory(),
        })
    }

    pub fn trail(&self) -> Vec<i32> {
        flatten(&self.0.trail().map(|spot| self.0.world.cell(spot)).collect::<Vec<_>>())
    }

    #[wasm_bindgen(js_name = pathTo)]
    pub fn path_to(&self, row: i32, col: i32) -> Vec<i32> {
        flatten(&self.0.path_to(Cell::new(row, col)))
    }

    pub fn hint(&self) -> Work {
        let remaining = self.0.remaining();
        Work::new(async { outcome_to_js(&remaining.await) })
    }

    /// The work's result is a move's number from 1, or 0 if no move lost time.
    #[wasm_bindgen(js_name = firstLoss)]
    pub fn first_loss(&self, best: u32) -> Work {
        let finding = self.0.clone().first_loss(best.into());
        Work::new(async { (finding.await.unwrap_or(0) as u32).into() })
    }

    /// A [`Record`] for each cell.
    pub fn cells(&self, window: &[i32]) -> Vec<i32> {
        let world = &self.0.world;
        let window = Window::new(window, world);
        let mut records = vec![Record::BLANK; window.len()];
        window.scan(world, |index, spot| records[index].spent = world.is_spent(spot, &self.0.held));
        for index in self.0.trail().filter_map(|spot| window.index(world.cell(spot))) {
            records[index].entered = true;
        }
        Record::flatten(&records)
    }
}
