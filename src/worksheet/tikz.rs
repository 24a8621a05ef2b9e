//! The figure of a LaTeX worksheet.

use super::Worksheet;
use super::latex::escaped;
use crate::algorithm::{Convention, Guess};
use crate::graph::{Figure, Graph, Point};
use crate::maze::{FLOOR, Maze, WALL};
use crate::space::AnySpace;

/// The most room that it takes, in points.
const ROOM: Point = Point::new(490.0, 210.0);

fn at(point: Point) -> String {
    format!("({:.1},{:.1})", point.x, point.y)
}

/// A picture whose units are `scale` points, with y going down.
fn picture(scale: f32, letters: f32, lines: &[String]) -> String {
    let size = letters * scale;
    format!(
        "\\begin{{center}}\n\\begin{{tikzpicture}}[x={scale:.3}pt, y=-{scale:.3}pt, >={{Stealth[length={:.1}pt]}}, line width=0.7pt,\n  \
         every node/.style={{inner sep=1pt, align=center, font=\\fontsize{{{size:.1}}}{{{size:.1}}}\\selectfont}}]\n\
         {}\n\\end{{tikzpicture}}\n\\end{{center}}",
        size * 0.7,
        lines.join("\n")
    )
}

fn graph(graph: &Graph, shows_estimates: bool) -> String {
    let figure = Figure::of(graph);
    let size = figure.bounds[1] - figure.bounds[0];
    // A large graph may take most of a page, rather than become too small to read.
    let scale = (ROOM.x / size.x).min((ROOM.y / size.y).max(0.45)).min(2.4 * ROOM.y / size.y).min(0.7);
    let at = |point: Point| at(point - figure.bounds[0]);
    let mut lines = Vec::new();
    for (edge, curve) in graph.edges.iter().zip(&figure.edges) {
        let ([from, first, second, to], tip) = (curve.0.map(at), if edge.is_two_way { "" } else { "[->]" });
        lines.push(format!("\\draw{tip} {from} .. controls {first} and {second} .. {to};"));
    }
    for (edge, label) in graph.edges.iter().zip(&figure.weights).filter(|_| graph.is_weighted()) {
        lines.push(format!("\\node[fill=white] at {} {{{}}};", at(label.centre), edge.weight));
    }
    for (node, shape) in graph.nodes.iter().zip(&figure.nodes) {
        let (radius, outline) = (shape.corner_radius() * scale, if node.is_goal { "double, " } else { "" });
        let corners = [at(shape.centre - shape.half), at(shape.centre + shape.half)].join(" rectangle ");
        let estimate =
            node.estimate.filter(|_| shows_estimates).map_or(String::new(), |it| format!("\\\\[1pt]$h={it}$"));
        lines.push(format!("\\draw[{outline}rounded corners={radius:.1}pt] {corners};"));
        lines.push(format!("\\node at {} {{\\textbf{{{}}}{estimate}}};", at(shape.centre), escaped(&node.name)));
    }
    picture(scale, 15.0, &lines)
}

#[allow(clippy::cast_precision_loss, reason = "only small mazes are drawn")]
fn maze(maze: &Maze) -> String {
    let (rows, cols) = (maze.rows(), maze.cols());
    let scale = (ROOM.x / (cols + 1) as f32).min((ROOM.y / (rows + 1) as f32).max(9.0)).min(24.0);
    let mut lines = Vec::new();
    for (index, &symbol) in maze.symbols.iter().enumerate().filter(|&(_, &symbol)| symbol != FLOOR) {
        let (row, col) = (index / cols, index % cols);
        lines.extend((symbol == WALL).then(|| format!("\\fill[black!35] ({col},{row}) rectangle +(1,1);")));
        lines.push(format!("\\node at ({col}.5,{row}.5) {{{}}};", escaped(&char::from(symbol).to_string())));
    }
    lines.push(format!("\\foreach \\c in {{0,...,{cols}}} \\draw (\\c,0) -- (\\c,{rows});"));
    lines.push(format!("\\foreach \\r in {{0,...,{rows}}} \\draw (0,\\r) -- ({cols},\\r);"));
    lines.push(format!("\\foreach \\c in {{0,...,{}}} \\node at (\\c.5,-0.5) {{\\c}};", cols - 1));
    lines.push(format!("\\foreach \\r in {{0,...,{}}} \\node at (-0.5,\\r.5) {{\\r}};", rows - 1));
    picture(scale, 0.55, &lines)
}

impl Worksheet<'_> {
    /// Whether the search goes by those that a graph's text gives.
    pub fn shows_estimates(&self) -> bool {
        let method = &self.record.method;
        method.algorithm.heeds(Convention::Estimate) && method.conventions.estimate == Guess::Given
    }

    pub(super) fn tikz(&self) -> String {
        match &self.record.space {
            AnySpace::Graph(space) => graph(&space.graph, self.shows_estimates()),
            AnySpace::Maze(space) => maze(&space.world.maze),
        }
    }
}
