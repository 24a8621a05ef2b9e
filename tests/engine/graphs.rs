use crate::cli::keymaze;

#[test]
fn a_graph_reads_alike_however_it_is_typed_or_saved() {
    for text in [
        "P -- Q 6\nP -- R 2\nQ -- R 3",
        "P--Q 6\r\nP--R:2\r\n\r\nQ - R = 3\r\n",
        "\u{feff}```\n# Week 3\nP – Q 6\nP — R 2;\n  Q <-> R 3.000\n```",
        "P-Q 6\nP-R 2\nQ-R 3",
        "Ｐ　－－　Ｑ　６\nP → R 2\nR --> Q 3",
        "P Q 6\nP R 2\nQ R 3",
        "3\n3\nP Q 6\nP R 2\nQ R 3",
        "3 3\nP Q 6\nP R 2\nQ R 3",
        "P\tQ\t6\nP\tR\t2\nQ\tR\t3",
        "Source,Target,Weight\n\"P\",\"Q\",6\n\"P\", \"R\", 2\nQ,R,3",
        "from;to;weight\nP;Q;6,0\nP;R;2\nQ;R;3",
        "('P', 'Q', 6),\n('P', 'R', 2),\n('Q', 'R', 3),",
    ] {
        let ran = keymaze(&["solve"], text);
        assert_eq!(ran.stdout, "P 0\nQ 5\nR 2\n", "{text}\n{}", ran.stderr);
        assert_eq!(ran.stderr.contains("both ways"), !text.contains(['-', '–']), "{text}");
        let again = keymaze(&["solve"], keymaze(&["convert"], text).stdout);
        assert_eq!((again.stdout.as_str(), again.stderr.as_str()), ("P 0\nQ 5\nR 2\n", ""), "{text}");
    }
}

#[test]
fn names_may_be_numbers_or_have_spaces_and_marks() {
    for (text, answer) in [
        ("0 1 4\n1 2 3\n0 2 9", "0 0\n1 4\n2 7\n"),
        ("New York,Saint-Denis,4\nSaint-Denis,\"Rome, GA\",1", "New York 0\nSaint-Denis 4\nRome, GA 5\n"),
        ("goal: “King’s Cross”\nS' -> \"King’s Cross\" 2", "2\n"),
        ("start: \"a -> b\"\n\"#1\" -- \"a -> b\" 2", "#1 2\na -> b 0\n"),
    ] {
        assert_eq!(keymaze(&["solve"], text).stdout, answer, "{text}");
        assert_eq!(keymaze(&["solve"], keymaze(&["convert"], text).stdout).stdout, answer, "{text}");
    }
}

#[test]
fn each_error_names_its_cause_and_its_line() {
    let many = |count: usize, edge: fn(usize) -> String| (0..count).map(edge).collect::<Vec<_>>().join("\n");
    for (text, error) in [
        ("A -> B 2\nB -> C -1".into(), "line 2, column 8: the weight -1 is negative"),
        ("A B 2\nB C -1".into(), "line 2, column 5: the weight -1 is negative"),
        ("A -> B\ngoal: b".into(), "line 2, column 7: \"b\" is not a node"),
        ("estimate: A=1 Z=2\nA -> B".into(), "line 1, column 15: \"Z\" is not a node"),
        ("estimate: A 1\nA -> B".into(), "line 1, column 11: expected a line such as estimate: S=5 A=4"),
        ("estimate: A=1 A=2\nA -> B".into(), "estimate: A is set twice"),
        ("A -> B 1.2345".into(), "three decimals"),
        ("A -> B 1,5".into(), "after a point"),
        ("A -> B 1000001".into(), "from 0 to 1000000"),
        ("A -> B\nB -> New York 3".into(), "line 2, column 1: \"B -> New York 3\" is not one edge"),
        ("New York - Boston 215".into(), "put a name with spaces in quotes"),
        ("起点：北京\n北京 -> 上海".into(), "\"起点\" is not a setting"),
        ("A: B 3, C 4\nB: C 1".into(), "If it is a graph, write a line for each edge"),
        ("A -> B\nB -> C -> D".into(), "is not one edge"),
        ("A -> B\nat: A=1,2 B=1,2".into(), "B is at the same place as A"),
        ("A -> B\nh: A=1".into(), "the settings are title, start, goal, estimate, at"),
        (many(600, |n| format!("a -> n{n}")), "line 500, column 6: a graph may have 500 nodes"),
        (many(9000, |n| format!("a -> b {n}")), "line 5001, column 1: a graph may have 5000 edges"),
    ] {
        let ran = keymaze(&["solve"], &text);
        assert!(ran.code == 2 && ran.stderr.contains(error), "{error}\n{}", ran.stderr);
    }
}

#[test]
fn a_likely_slip_gets_a_warning() {
    for (text, warning) in [
        ("A,B,3\nB,C,\nC,D,4", "line 2: this edge has no weight"),
        ("A -> B3\nB -> C 2", "line 1: this edge has no weight"),
        ("Derby -- Leeds\nleeds -- York", "line 2: \"Leeds\" and \"leeds\" are two nodes"),
    ] {
        assert!(keymaze(&["solve"], text).stderr.contains(warning), "{text}");
    }
}

#[test]
fn grids_with_dashes_or_three_columns_are_still_grids() {
    for text in ["+--+--+\n|S   G|\n+--+--+", "S--#\n-#--\n#--G\n----", "0 0 1\n1 0 1\n1 0 0", "S 0 1\n1 0 1\n1 0 G"] {
        let stderr = keymaze(&["solve"], text).stderr;
        assert!(stderr.contains("plain grid"), "{text}\n{stderr}");
    }
    assert_eq!(keymaze::parse("A -> B").unwrap_err().code(), "not-maze");
}

#[test]
fn no_jumble_of_a_graphs_parts_panics() {
    let parts = [
        "A", "b2", "\"", "'", "北", " ", " ", "->", " -- ", "-", "\n", "\n", ",", ";", "\t", ":", "=", "1", ".5", "(",
        ")", "at:", "goal:", "# ",
    ];
    let mut rng = fastrand::Rng::with_seed(15);
    for _ in 0..30_000 {
        let jumble: String = (0..rng.usize(1..14)).map(|_| *rng.choice(&parts).unwrap()).collect();
        let error = keymaze::parse_as(&format!("A -> b2\n{jumble}"), keymaze::Format::Graph).unwrap_err();
        assert!(error.line().is_some(), "{jumble}");
    }
}

#[test]
fn solve_follows_conventions_and_says_why_a_tree_search_stops() {
    let graph = "goal: G\nS -> G 9\nS -- A 1\nA -> G 1";
    assert_eq!(keymaze(&["solve", "--route"], graph).stdout, "2\nS -> A -> G\n");
    assert_eq!(keymaze(&["solve", "--stop", "entry"], graph).stdout, "9\n");
    assert!(keymaze(&["solve", "--weight", "2"], graph).stderr.contains("--weight makes no difference to dijkstra"));
    let endless = keymaze(&["solve", "--algorithm", "dfs", "--visited", "none"], "A -- B");
    assert!(endless.code == 3 && endless.stderr.contains("round every cycle"));
    let json: serde_json::Value = serde_json::from_str(&keymaze(&["solve", "--json"], "A -> B 0.5").stdout).unwrap();
    assert_eq!(json[0]["costs"][1], serde_json::json!({ "node": "B", "cost": 0.5 }));
}
