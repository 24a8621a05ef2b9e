//! The key: the frontier after each step, the results, and for Dijkstra on a graph, the table of distances.

use super::words::{self as w, Word};
use super::{Block, MOST_LISTED, Table, Worksheet};
use crate::algorithm::{Convention, Marking};
use crate::explain::Evidence;
use crate::job::Job;
use crate::record::{Inspector, View};
use crate::space::{AnySpace, StateId};
use crate::trace::EntryId;
use crate::{Algorithm, Cell, Cost, Outcome, Search, Status};

impl Worksheet<'_> {
    /// The table of steps is its second block.
    pub(super) fn key(&self, search: &Search, most: u32) -> Vec<Block> {
        let (record, trace) = (self.record, &self.record.trace);
        let (mut inspector, mut listed, mut has_copies) = (Inspector::new(record), 0, false);
        let heads = [w::STEP, w::TAKEN, w::FRONTIER].map(|word| self.say(word, &[]));
        let mut steps = Table { heads: heads.to_vec(), ..Table::default() };
        let ((mut distances, columns), mut order) = (self.distances(&heads[..2]).unzip(), Vec::new());
        let columns: Vec<u32> = columns.unwrap_or_default();
        for position in 0..=most.min(trace.steps()) {
            let view = inspector.view(record, trace.moment(position));
            let taken = position.checked_sub(1).map(|step| trace.taken_at(step));
            let frontier = view.frontier(usize::MAX);
            has_copies |= frontier.iter().any(|&id| view.is_stale(id));
            let mut names: Vec<_> = frontier.iter().map(|&id| self.listed(&view, id)).collect();
            names.extend(frontier.is_empty().then(|| self.say(w::EMPTY, &[])));
            let name = taken.map(|id| self.state(&view, id));
            let figure = taken.map_or(String::new(), |id| self.listed(&view, id));
            steps.rows.push(vec![position.to_string(), figure, names.join(", ")]);
            if let Some(table) = &mut distances {
                let row = [position.to_string(), name.clone().unwrap_or_default()];
                table.rows.push(row.into_iter().chain(self.distances_at(&view, &columns, taken)).collect());
                table.finals.push(
                    taken.map_or(0, |id| 2 + columns.iter().take_while(|&&node| node != trace.state(id).place).count()),
                );
            }
            order.extend(name);
            listed += frontier.len();
            if listed > MOST_LISTED {
                break;
            }
        }
        let paragraph = |word| Block::Paragraph { text: self.say(word, &[&order.len()]) };
        let mut blocks = vec![Block::Title { text: self.say(w::KEY, &[&self.title()]) }, Block::Table(steps)];
        blocks.extend(has_copies.then(|| paragraph(w::COPIES)));
        blocks.push(self.field(w::ORDER, if order.is_empty() { self.say(w::NONE, &[]) } else { order.join(", ") }));
        match search.outcome().filter(|it| order.len() == trace.steps() as usize && it.status() != Status::Limit) {
            Some(outcome) => {
                blocks.extend(self.results(&outcome).into_iter().chain(self.shortfall(search, &mut inspector)));
            }
            None => blocks.push(paragraph(w::GOES_ON)),
        }
        blocks.extend(distances.into_iter().flat_map(|table| [paragraph(w::DISTANCES), Block::Table(table)]));
        blocks
    }

    fn field(&self, label: Word, value: String) -> Block {
        Block::Field { label: self.say(label, &[]), value }
    }

    fn results(&self, outcome: &Outcome) -> Vec<Block> {
        if outcome.status() == Status::Complete {
            let costs = (0..).zip(&outcome.costs).map(|(node, cost)| {
                format!("{}: {}", self.place(Cell::of_node(node)), cost.map_or("∞".into(), |cost| cost.to_string()))
            });
            return vec![self.field(w::COSTS, costs.collect::<Vec<_>>().join(", "))];
        }
        let Some(cost) = outcome.cost() else { return vec![self.field(w::ROUTE, self.say(w::NONE, &[]))] };
        let route: Vec<_> = outcome.route().iter().map(|&cell| self.place(cell)).collect();
        let results = [self.field(w::ROUTE, route.join(" → ")), self.field(w::COST, cost.to_string())];
        results.into_iter().filter(|_| !self.record.is_flood()).collect()
    }

    /// A maze's best route can take long to find, so this is only for graphs.
    fn shortfall(&self, search: &Search, inspector: &mut Inspector) -> Option<Block> {
        self.record.method.conventions.is_for_graph().then_some(())?;
        let verdict = Job::new(Evidence::gather(search)?).finish().verdict(inspector.reader(self.record));
        let (end, cost) =
            verdict.best.route().last().zip(verdict.best.cost()).filter(|_| verdict.is_wrong == Some(true))?;
        let text = if self.record.is_aimless() {
            self.say(w::NOT_LEAST, &[&self.place(*end), &cost])
        } else {
            self.say(w::NOT_BEST, &[&cost])
        };
        Some(Block::Paragraph { text })
    }

    /// The table without its rows, and the nodes of its columns: the start, and then the others by name.
    fn distances(&self, heads: &[String]) -> Option<(Table, Vec<u32>)> {
        let (AnySpace::Graph(space), method) = (&self.record.space, &self.record.method) else { return None };
        let mut nodes = space.graph.nodes_by_name();
        nodes.sort_by_key(|&node| node != space.graph.start);
        let heads = heads.iter().cloned().chain(nodes.iter().map(|&node| space.graph.name(node).into())).collect();
        let is_usual = method.algorithm == Algorithm::Dijkstra && method.marking() != Marking::Never;
        is_usual.then(|| (Table { heads, ..Table::default() }, nodes))
    }

    /// That of a node which an earlier step took out is left blank.
    fn distances_at(&self, view: &View, nodes: &[u32], taken: Option<EntryId>) -> Vec<String> {
        let distance = |place| match view.standing(StateId { layer: 0, place }) {
            None => "∞".into(),
            Some(visit) if !visit.waiting && Some(visit.id) != taken => String::new(),
            Some(visit) => match self.record.trace.entry(visit.id).parent() {
                Some(parent) => format!("{} ({})", visit.cost, self.place(self.record.cell(parent))),
                None => visit.cost.to_string(),
            },
        };
        nodes.iter().copied().map(distance).collect()
    }

    /// A name is quoted where it could be taken for part of a list.
    pub(super) fn place(&self, cell: Cell) -> String {
        let AnySpace::Graph(space) = &self.record.space else { return format!("({},{})", cell.row, cell.col) };
        let name = space.graph.name(cell.node());
        if name.contains([',', ';', ':', '[', ']', '→', '、']) { format!("“{name}”") } else { name.into() }
    }

    pub(super) fn has_layers(&self) -> bool {
        let AnySpace::Maze(space) = &self.record.space else { return false };
        !self.record.is_flood() && space.world.items() + usize::from(space.world.rules.numbered) > 0
    }

    fn state(&self, view: &View, id: EntryId) -> String {
        let place = self.place(self.record.cell(id));
        if !self.has_layers() {
            return place;
        }
        let held = self.record.inventory(Some(self.record.trace.state(id).layer), view.moment);
        let numbers = (1..=held.numbered()).map(|number| number.to_string());
        let keys = held.keys().iter().map(|count| count.key().to_string().repeat(count.have() as usize));
        let things: Vec<_> = numbers.chain(keys).chain(held.snakes().iter().map(|snake| format!("!{snake}"))).collect();
        format!("{place}{{{}}}", things.join(" "))
    }

    /// A state with the number that it goes by.
    fn listed(&self, view: &View, id: EntryId) -> String {
        let (method, visit, state) = (&self.record.method, view.visit(id), self.state(view, id));
        let (weight, estimate) = (method.conventions.weight, visit.estimate.unwrap_or_default());
        let text = match method.ranking() {
            None => state,
            Some(_) if !method.algorithm.heeds(Convention::Weight) => format!("{state}: {}", visit.priority),
            Some(_) if weight == Cost::ONE => format!("{state}: {}+{estimate}={}", visit.cost, visit.priority),
            Some(_) => format!("{state}: {}+{weight}×{estimate}={}", visit.cost, visit.priority),
        };
        if visit.stale { format!("[{text}]") } else { text }
    }
}
