//! Runs on mazes and on graphs, as JSON.

use serde_json::{Value, json};

use crate::graph::Graph;
use crate::record::{Inspector, Record, View};
use crate::space::AnySpace;
use crate::trace::EntryId;
use crate::worksheet::MOST_LISTED;
use crate::{Cell, Outcome, Search};

/// A route in a graph, and without a goal, the cost of each node.
pub(super) fn graph_outcome(graph: &Graph, outcome: &Outcome) -> Value {
    let route: Vec<_> = outcome.route().iter().map(|cell| json!({ "node": graph.name(cell.node()) })).collect();
    let mut value =
        json!({ "status": outcome.status(), "cost": outcome.cost(), "limit": outcome.limit(), "route": route });
    if !outcome.costs.is_empty() {
        value["costs"] = graph
            .nodes
            .iter()
            .zip(&outcome.costs)
            .map(|(node, cost)| json!({ "node": node.name, "cost": cost }))
            .collect();
    }
    value
}

fn place(record: &Record, cell: Cell) -> Value {
    match &record.space {
        AnySpace::Graph(space) => json!({ "node": space.graph.name(cell.node()) }),
        AnySpace::Maze(_) => json!(cell),
    }
}

fn state(view: &View, id: EntryId) -> Value {
    let (record, visit) = (view.reader.record, view.visit(id));
    let mut value = place(record, record.cell(id));
    value["cost"] = json!(visit.cost);
    if let Some(estimate) = visit.estimate {
        value["estimate"] = json!(estimate);
    }
    if let AnySpace::Maze(_) = record.space {
        value["layer"] = json!(visit.layer);
    }
    value
}

/// The first steps of a search, each with the frontier after it. The outcome is null if there are more.
pub(super) fn run(search: &mut Search, most: u32) -> Value {
    search.explore(most);
    let (record, trace) = (&search.record, &search.record.trace);
    let (mut inspector, mut steps, mut listed) = (Inspector::new(record), Vec::new(), 0);
    for index in 0..trace.steps() {
        let view = inspector.view(record, trace.moment(index + 1));
        let frontier = view.frontier(usize::MAX).into_iter().filter(|&id| !view.is_stale(id));
        let frontier: Vec<_> = frontier.map(|id| state(&view, id)).collect();
        listed += frontier.len();
        steps.push(json!({ "index": index, "state": state(&view, trace.taken_at(index)), "frontier": frontier }));
        if listed > MOST_LISTED {
            break;
        }
    }
    let outcome = search.outcome().filter(|_| steps.len() == trace.steps() as usize).map(|it| match &record.space {
        AnySpace::Graph(space) => graph_outcome(&space.graph, &it),
        AnySpace::Maze(_) => {
            json!({ "status": it.status(), "cost": it.cost(), "limit": it.limit(), "route": it.route() })
        }
    });
    json!({ "algorithm": record.method.algorithm, "mistake": record.method.mistake, "steps": steps, "outcome": outcome })
}
