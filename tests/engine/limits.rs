//! Each limit, from both sides. The program runs under a cap on its memory and processor time.

use keymaze::{Algorithm, Generator, Limit, Search, Status, Style, parse, solve, solve_within};

use crate::cli::capped;
use crate::{cost, finish, maze};

/// An open field with the start and the goal in opposite corners, and `tiles` scattered over it.
fn field(side: usize, tiles: impl IntoIterator<Item = char>) -> String {
    let mut places: Vec<_> = (1..side * side - 1).collect();
    fastrand::Rng::with_seed(51).shuffle(&mut places);
    let mut cells = vec!['.'; side * side];
    (cells[0], cells[side * side - 1]) = ('@', '*');
    places.into_iter().zip(tiles).for_each(|(at, tile)| cells[at] = tile);
    cells.chunks(side).map(|row| String::from_iter(row) + "\n").collect()
}

#[test]
fn a_side_may_be_2048_and_no_more() {
    let row = |cols: usize| format!("@{}*\n", ".".repeat(cols - 2));
    let column = |rows: usize| format!("@\n{}*", ".\n".repeat(rows - 2));
    for text in [row(2049), column(2049), "2049 0\nKT".into()] {
        assert_eq!(parse(&text).unwrap_err().code(), "bad-size");
    }
    let largest =
        row(2048).replace('*', ".") + &row(2048).replace(['@', '*'], ".").repeat(2046) + &row(2048).replace('@', ".");
    for algorithm in ["bfs", "astar", "flood"] {
        assert_eq!(capped(&["solve", "--algorithm", algorithm], &largest).stdout, "4094\n");
    }
    assert_eq!(capped(&["solve"], &largest).stdout, "4094\n");
}

#[test]
fn input_may_be_64_mb_and_no_more() {
    let longest = format!("@*{}", " ".repeat((64 << 20) - 2));
    assert_eq!(capped(&["solve"], &longest).stdout, "1\n");
    let refused = capped(&["solve"], &(longest + " "));
    assert!(refused.code == 2 && refused.stderr.contains("64 MB"), "{refused:?}");
}

#[test]
fn an_input_may_have_100_000_cases_and_no_more() {
    assert_eq!(parse(&"1 2 SG\n".repeat(100_000)).unwrap().len(), 100_000);
    assert_eq!(parse(&"1 2 SG\n".repeat(100_001)).unwrap_err().code(), "too-many-cases");
}

#[test]
fn sixty_four_items_are_tracked_and_flood_takes_more() {
    for (rules, tile, each) in [("", "!", 2), ("doors: all\n", "a", 1)] {
        let corridor = |items: usize| maze(&format!("{rules}@{}*", tile.repeat(items)));
        assert_eq!(cost(&solve(&corridor(64))), Some(64 * each + 1));
        assert_eq!(cost(&finish(Search::new(&corridor(64), Algorithm::AStar))), Some(64 * each + 1));
        assert_eq!(solve(&corridor(65)).limit(), Some(Limit::Items));
        assert_eq!(finish(Search::new(&corridor(65), Algorithm::Bfs)).limit(), Some(Limit::Items));
        assert_eq!(cost(&finish(Search::new(&corridor(65), Algorithm::Flood))), Some(65 * each + 1));
    }
    assert_eq!(cost(&solve(&maze(&format!("@{}A*", "a".repeat(300))))), Some(302));
}

#[test]
fn running_out_of_memory_is_a_limit_and_keeps_the_steps() {
    let snakes = maze(&field(30, ['!'; 30]));
    let mut search = Search::new(&snakes, Algorithm::Dijkstra).within(1 << 20);
    let steps = search.advance(usize::MAX);
    assert_eq!((search.status(), search.outcome().unwrap().limit()), (Some(Status::Limit), Some(Limit::Memory)));
    search.seek(steps - 1);
    assert_eq!(search.next().unwrap().index(), steps - 1);
    assert_eq!(solve_within(&snakes, 100).limit(), Some(Limit::Memory));
    assert_eq!(solve_within(&snakes, 1 << 20).cost(), finish(Search::new(&snakes, Algorithm::AStar)).cost());
}

#[test]
fn a_flood_whose_walk_is_too_long_to_keep_still_says_yes() {
    let there_and_back = maze(&format!("13579@{}2468", ".".repeat(2000)));
    let mut search = Search::new(&there_and_back, Algorithm::Flood).within(100_000);
    search.advance(usize::MAX);
    assert_eq!((search.status(), search.outcome().unwrap().limit()), (Some(Status::Found), Some(Limit::Memory)));
}

#[test]
fn hard_mazes_get_an_answer_and_the_textbook_search_gets_one_or_a_limit() {
    for text in [
        field(100, ['!'; 60].into_iter().chain('1'..='9')),
        format!("goal: keys\n{}", field(60, 'a'..='z')),
        field(100, ('1'..='9').cycle().take(5000)),
    ] {
        let solved = capped(&["solve"], &text);
        assert_eq!(solved.code, 0, "{solved:?}");
        let searched = capped(&["solve", "--algorithm", "dijkstra"], &text);
        assert!(
            searched.code == 3 && searched.stderr.contains("256 MB") || searched.stdout == solved.stdout,
            "{searched:?}"
        );
    }
}

#[test]
fn a_map_of_half_keys_that_all_count_is_left_to_flood() {
    let text = format!("doors: all\n{}", field(100, std::iter::repeat_n('a', 5000)).replace('*', "."));
    let refused = capped(&["solve"], &text);
    assert!(refused.code == 3 && refused.stderr.contains("flood"), "{refused:?}");
    let walk = finish(Search::new(&maze(&text), Algorithm::Flood));
    assert!((5000..20_000).contains(&walk.route().len()), "{} cells", walk.route().len());
}

#[test]
fn a_block_of_snakes_gets_its_answer_or_the_limit_on_work() {
    // Along three sides and back: 35 moves, and six fights on each side.
    assert_eq!(capped(&["solve"], &format!("*!!!!!!@\n{}1!!!!!!2", "!!!!!!!!\n".repeat(6))).stdout, "53\n");
    let tangled =
        capped(&["solve", "--json"], "!!6!73*!\n2!!!!!!!\n!!!!!!!!\n4!!!!!!1\n8!!!!!!!\n!!!!!!!!\n!!!!!!!9\n!!!@!!!5");
    assert!(tangled.code == 3 && tangled.stdout.contains(r#""limit":"work""#), "{tangled:?}");
    assert!(tangled.stderr.contains("limit on work"), "{tangled:?}");
}

#[test]
fn hundreds_of_doors_or_copies_are_no_harder_than_a_few() {
    let keys = |more: &str| format!("goal: keys\n{}", field(100, ('a'..='l').chain(more.chars())));
    let solved = |more: &str| cost(&solve_within(&maze(&keys(more)), 64 << 20)).unwrap_or_else(|| panic!("{more}"));
    let open = solved("");
    for doors in ["A".repeat(260), "A".repeat(2000), "ABCDEFGHIJKL".repeat(22), "ABCDEFGHIJKL".repeat(100)] {
        assert!((open..open + 40).contains(&solved(&doors)));
    }
    assert!(solved(&"a".repeat(300)) <= open);
}

#[test]
fn a_large_generated_maze_is_solved_in_little_memory() {
    let rooms = Generator::new(Style::Rooms, 1024, 1024).numbered(9).doors(1).snakes(1).generate(1).unwrap();
    assert_eq!(solve_within(&rooms, 32 << 20).status(), Status::Found);
}

#[test]
fn a_route_of_two_million_cells_is_written_as_json_within_the_cap() {
    let turn =
        |row: usize| if row % 4 == 1 { format!("{}.", "#".repeat(2047)) } else { format!(".{}", "#".repeat(2047)) };
    let rows: Vec<_> = (0..2047).map(|row| if row % 2 == 0 { ".".repeat(2048) } else { turn(row) }).collect();
    let text = rows.join("\n");
    let ran = capped(&["solve", "--json"], &format!("@{}*", &text[1..text.len() - 1]));
    assert_eq!((ran.code, ran.stdout.matches("row").count()), (0, 1023 * 2049 + 1));
}

#[test]
fn many_cases_give_few_warnings_and_trailing_spaces_cost_nothing() {
    let warned = capped(&["solve"], &("1 3\nSAG\n".repeat(100_000) + "0 0"));
    assert_eq!(warned.stderr.lines().count(), 41);
    assert!(warned.stderr.contains("and 99960 more"), "{}", warned.stderr);
    let spaced = capped(&["solve"], &("1 2 SG ".repeat(100_000) + &" ".repeat(20 << 20)));
    assert_eq!(spaced.stdout, "YES\n".repeat(100_000));
}

#[cfg(target_os = "linux")]
#[test]
fn memory_that_the_system_will_not_give_is_a_limit() {
    let ran = capped(&["solve", "--algorithm", "dijkstra", "--memory", "1024"], &field(30, ['!'; 30]));
    assert!(ran.code == 3 && ran.stderr.contains("than the system will give"), "{ran:?}");
}
