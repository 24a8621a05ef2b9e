//! The question: the figure, the rules and conventions in words, and a table to fill in.

use std::sync::Arc;

use super::words::{self as w, Word};
use super::{Block, LONGEST_DRAWN, Part, Table, Worksheet};
use crate::algorithm::{Convention, Conventions, Guess, Marking, Method, MoveOrder, Order, Stop, Ties};
use crate::estimate::needed_letters;
use crate::graph::Graph;
use crate::job::Job;
use crate::maze::{Cost, Doors, Goal, LETTERS, MUD, PackedInventory, SNAKE, Tile, World, key_of};
use crate::space::{AnySpace, Space, StateId};
use crate::{Algorithm, Cell, Mistake, Search};

impl Worksheet<'_> {
    pub(super) fn title(&self) -> String {
        let name = match self.record.method.algorithm {
            Algorithm::Bfs => "BFS".into(),
            Algorithm::Dfs => "DFS".into(),
            Algorithm::Dijkstra => "Dijkstra".into(),
            Algorithm::AStar => "A*".into(),
            Algorithm::Greedy => self.say(w::GREEDY, &[]),
            Algorithm::Flood => self.say(w::FLOOD, &[]),
        };
        let title = match &self.record.space {
            AnySpace::Maze(space) => space.world.maze.title(),
            AnySpace::Graph(space) => &space.graph.title,
        };
        if title.is_empty() { name } else { self.say(w::TITLED, &[&name, &title]) }
    }

    /// It has room for all that `key` has.
    pub(super) fn question(&self, key: &[Block], most: u32) -> Vec<Block> {
        let (aim, figure, mut items) = match &self.record.space {
            AnySpace::Graph(space) => self.about_graph(&space.graph),
            AnySpace::Maze(space) => self.about_maze(&space.world),
        };
        let mut conventions = self.conventions();
        conventions.insert(1, self.order_of_moves(key, most));
        let goes_by_name =
            conventions[1] == self.say(w::BY_NAME, &[]) || self.record.method.conventions.ties == Some(Ties::Name);
        match &self.record.space {
            AnySpace::Graph(space) => conventions.extend(self.about_names(&space.graph).filter(|_| goes_by_name)),
            AnySpace::Maze(space) => _ = conventions.splice(3..3, self.about_keys(&space.world)),
        }
        items.extend(conventions);
        let mut blocks =
            vec![Block::Title { text: self.title() }, Block::Paragraph { text: aim }, figure, Block::List { items }];
        let Some(Block::Table(answers)) = key.get(1) else { return blocks };
        let steps = answers.rows.len() - 1;
        // Spare rows keep the number of steps a secret.
        let is_whole = self.record.end.is_some() && steps == self.record.trace.steps() as usize;
        let (rows, remark) =
            if is_whole { ((steps + 1).next_multiple_of(4), w::SPARE_ROWS) } else { (steps, w::FIRST_STEPS) };
        let blanks = (1..=rows).map(|step| vec![step.to_string(), String::new(), String::new()]);
        let rows = std::iter::once(answers.rows[0].clone()).chain(blanks).collect();
        blocks.push(Block::Paragraph { text: format!("{} {}", self.say(w::TASK, &[]), self.say(remark, &[&steps])) });
        blocks.push(Block::Table(Table { heads: answers.heads.clone(), rows, finals: Vec::new() }));
        let asked: &[Word] = match is_whole {
            false => &[w::ORDER],
            true if self.record.is_aimless() => &[w::ORDER, w::COSTS],
            true if self.record.is_flood() => &[w::ORDER],
            true => &[w::ORDER, w::ROUTE, w::COST],
        };
        blocks.extend(asked.iter().map(|&word| Block::Field { label: self.say(word, &[]), value: String::new() }));
        blocks
    }

    fn aim(&self, goals: &[String], otherwise: Word) -> String {
        let start = self.place(self.record.cell(0));
        self.say(if goals.is_empty() { otherwise } else { w::TO_GOAL }, &[&start, &goals.join(&self.say(w::OR, &[]))])
    }

    fn about_graph(&self, graph: &Graph) -> (String, Block, Vec<String>) {
        let goals = (0..).zip(&graph.nodes).filter(|(_, node)| node.is_goal);
        let goals: Vec<_> = goals.map(|(node, _)| self.place(Cell::of_node(node))).collect();
        let rules = Vec::from_iter((!graph.is_weighted()).then(|| self.say(w::UNWEIGHTED, &[])));
        (self.aim(&goals, w::TO_END), Block::Figure, rules)
    }

    fn about_maze(&self, world: &World) -> (String, Block, Vec<String>) {
        let (maze, rules) = (&world.maze, world.rules);
        let goals = world.copies(Tile::Goal).filter(|_| rules.goal == Goal::Exit).take(3);
        let mut goals: Vec<_> = goals.map(|place| self.place(world.cell(place))).collect();
        if goals.len() != 1 && rules.goal == Goal::Exit {
            goals = vec!["*".into()];
        }
        let has_door = (b'A'..=b'Z').any(|door| maze.present.has(door));
        let said = [
            (true, w::CELLS, 0),
            (maze.present.has(MUD), w::MUD, rules.mud),
            (maze.present.has(SNAKE), w::SNAKES, rules.fight),
            (has_door, if rules.doors == Doors::Any { w::ANY_KEY } else { w::ALL_KEYS }, 0),
            (rules.numbered > 0, w::NUMBERED, rules.numbered),
            (self.has_layers(), w::HELD, 0),
        ];
        let figure = if maze.rows().max(maze.cols()) > LONGEST_DRAWN {
            Block::Paragraph { text: self.say(w::TOO_LARGE, &[&maze.rows(), &maze.cols()]) }
        } else {
            Block::Figure
        };
        let said = said.iter().filter(|(applies, ..)| *applies).map(|(_, word, number)| self.say(*word, &[number]));
        (self.aim(&goals, w::TO_KEYS), figure, said.collect())
    }

    fn conventions(&self) -> Vec<String> {
        let method = &self.record.method;
        let (algorithm, conventions) = (method.algorithm, method.conventions);
        let uses_estimate = algorithm.heeds(Convention::Estimate);
        let frontier = match algorithm.definition().order {
            Order::Oldest => w::OLDEST,
            Order::Newest if method.is_recursive() => w::RECURSIVE,
            Order::Newest => w::NEWEST,
            Order::Lowest(_) if algorithm.heeds(Convention::Weight) => w::LOWEST_SUM,
            Order::Lowest(_) if uses_estimate => w::NEAREST,
            Order::Lowest(_) => w::CHEAPEST,
        };
        let ties = method.ranking().map(|ranking| match ranking.ties {
            Some(Ties::First) => w::TIES_FIRST,
            Some(Ties::Last) => w::TIES_LAST,
            Some(Ties::Name) if conventions.is_for_graph() => w::TIES_NAME,
            Some(Ties::Name) => w::TIES_CELL,
            None => w::TIES_ESTIMATE,
        });
        let estimate = uses_estimate.then(|| match conventions.estimate {
            Guess::Given => w::GIVEN,
            Guess::Keys if self.record.world().rules.goal == Goal::Keys => w::TO_KEY,
            Guess::Keys | Guess::Manhattan if self.record.world().rules.goal == Goal::Exit => w::MANHATTAN,
            _ => w::ZERO,
        });
        let visited = match method.marking() {
            _ if self.record.is_flood() => w::DOORS_WAIT,
            _ if method.lowers_costs() => w::LOWERED,
            Marking::Entry => w::ON_ENTRY,
            Marking::Exit => w::ON_EXIT,
            Marking::Never => w::TREE,
        };
        let stop = if conventions.stop == Stop::Exit { w::STOP_EXIT } else { w::STOP_ENTRY };
        let mistake = method.mistake.map(|mistake| match mistake {
            Mistake::ForgetKeys => w::FORGET_KEYS,
            Mistake::ForgetSnakes => w::FORGET_SNAKES,
            Mistake::NoReturn => w::NO_RETURN,
        });
        let weight =
            if conventions.weight == Cost::ONE { String::new() } else { format!("{} × ", conventions.weight) };
        let said =
            [Some(frontier), estimate, ties, Some(visited), (!self.record.is_aimless()).then_some(stop), mistake];
        said.into_iter().flatten().map(|word| self.say(word, &[&weight])).collect()
    }

    /// What keys add to the estimate.
    fn about_keys(&self, world: &Arc<World>) -> Vec<String> {
        let method = &self.record.method;
        if !method.algorithm.heeds(Convention::Estimate) || method.conventions.estimate != Guess::Keys {
            return Vec::new();
        }
        let shared = Arc::clone(world);
        let needed =
            Job::new(async move { needed_letters(&shared, shared.start, PackedInventory::default()).await }).finish();
        let keys: Vec<_> = (0..LETTERS).filter(|letter| needed >> letter & 1 == 1).map(key_of).collect();
        let has_copies =
            world.rules.doors == Doors::Any && keys.iter().any(|&key| world.copies(Tile::Key(key)).count() > 1);
        let said = [
            (world.rules.numbered > 0, w::BY_NUMBERS),
            (!keys.is_empty() && world.rules.goal == Goal::Exit, w::BY_KEY),
            (has_copies, w::ANY_COPY),
        ];
        let keys = keys.iter().map(char::to_string).collect::<Vec<_>>().join(&self.say(w::COMMA, &[]));
        said.iter().filter(|(applies, _)| *applies).map(|&(_, word)| self.say(word, &[&keys])).collect()
    }

    /// Outside the English alphabet, people sort names in different ways.
    fn about_names(&self, graph: &Graph) -> Option<String> {
        let names = graph.nodes_by_name().into_iter().map(|node| self.place(Cell::of_node(node)));
        let names = names.collect::<Vec<_>>().join(&self.say(w::COMMA, &[]));
        graph.nodes.iter().any(|node| !node.name.is_ascii()).then(|| self.say(w::NAMES, &[&names]))
    }

    /// A drawing does not show the order in which edges were written. It is spelled out, unless the order of names
    /// gives the same key.
    fn order_of_moves(&self, key: &[Block], most: u32) -> String {
        let (conventions, comma) = (self.record.method.conventions, self.say(w::COMMA, &[]));
        let AnySpace::Graph(space) = &self.record.space else {
            let ways =
                conventions.directions().map(|way| self.say([w::UP, w::RIGHT, w::DOWN, w::LEFT][way as usize], &[]));
            return self.say(w::DIRECTIONS, &[&ways.join(&comma)]);
        };
        let by_name =
            Method { conventions: Conventions { order: MoveOrder::Name, ..conventions }, ..self.record.method };
        let mut search = Search::in_graph(Arc::clone(&space.graph), by_name);
        if Worksheet::new(&mut search, Part::Key, most, self.language).blocks == key {
            return self.say(w::BY_NAME, &[]);
        }
        let name = |node| self.place(Cell::of_node(node));
        let lists = (0..space.graph.nodes.len() as u32).filter_map(|place| {
            let ends: Vec<_> =
                space.moves(StateId { layer: 0, place }).map(|each| name(space.along(each).1.place)).collect();
            (ends.len() > 1).then(|| format!("{} → {}", name(place), ends.join(&comma)))
        });
        self.say(w::AS_WRITTEN, &[&lists.collect::<Vec<_>>().join("; ")])
    }
}
