use keymaze::{Algorithm, Search, solve};

use crate::{cost, finish, maze};

#[test]
fn each_rule_gives_its_cost() {
    for (text, wanted) in [
        ("@.*", Some(2)),
        ("@#*", None),
        ("@~*", Some(4)),
        ("mud: 99\n@~*", Some(100)),
        ("@!*", Some(3)),
        ("fight: 0\n@!*", Some(2)),
        ("1!@*", Some(6)),
        ("@21*", Some(5)),
        ("@*1", Some(3)),
        ("1..@.1*", Some(3)),
        ("numbered: 1\n2.@1*", Some(2)),
        ("numbered: 2\n@1*", None),
        ("a.@aA*", Some(3)),
        ("doors: all\na.@aA*", Some(7)),
        ("@A*", None),
        ("doors: all\n@A*", Some(2)),
        ("bA@a", Some(4)),
        ("goal: keys\na*@1", Some(4)),
        ("goal: keys\n@", Some(0)),
        ("goal: exit\n@a", None),
        ("*..@*", Some(1)),
    ] {
        let maze = maze(text);
        assert_eq!(cost(&solve(&maze)), wanted, "{text}");
        assert_eq!(cost(&finish(Search::new(&maze, Algorithm::Dijkstra))), wanted, "{text}");
        assert_eq!(finish(Search::new(&maze, Algorithm::Flood)).cost().is_some(), wanted.is_some(), "{text}");
    }
}
