use keymaze::{Diagnostic, Doors, Format, Goal, parse, parse_as, solve};

use crate::{maze, random};

const HDU: &str = "3 1\nK.S\n#1.\nT..\n2 0\nK#\n#T\n0 0\n";
const OWN: &str = "fight: 2\n@.!.a\n.#A##\n.#..*\n";

fn warnings(text: &str) -> Vec<&'static str> {
    parse(text).unwrap()[0].warnings().iter().map(Diagnostic::code).collect()
}

#[test]
fn each_format_is_recognised_and_brings_its_rules() {
    for (text, format, own) in [
        ("2 2\nKS\n1T\n0 0", Format::Hdu5025, "numbered: 2\n@!\n1*\n"),
        ("2 3\nSXG\naA.\n0 0", Format::Nyoj82, "doors: all\n@#*\naA.\n"),
        ("1 5\n*b#BX\n\n0 0", Format::Hdu1885, "@b#B*\n"),
        ("1 2\n*b\n0 0", Format::Hdu1885, "goal: exit\n@b\n"),
        ("grid = [\"@.a\", \"#A*\"]", Format::Leetcode864, "goal: keys\n@.a\n#A*\n"),
        ("[\n  '@.a',\n  '#A.',\n]", Format::Leetcode864, "@.a\n#A.\n"),
        ("title: [\"x\"] 3 1\nKTS@*", Format::Keymaze, "title: [\"x\"] 3 1\nKTS@*\n"),
        ("1 2\n@ *", Format::Keymaze, "12\n@*\n"),
    ] {
        assert_eq!((maze(text).format(), maze(text).to_string().as_str()), (format, own));
    }
    let named = &parse_as("2 2\nSa\nAG\n0 0", "poj2157".parse().unwrap()).unwrap()[0];
    assert_eq!((named.rules().doors(), named.rules().goal()), (Doors::All, Goal::Exit));
}

#[test]
fn writing_a_maze_and_reading_it_back_changes_nothing() {
    let titles = ["", "title: Keys: all ＃ of them… “迷宫”\n", "title: <b> 3 1 [\"@\"]\n"];
    for (plain, title) in random::mixed(41, 1000).zip(titles.iter().cycle()) {
        let first = maze(&format!("{title}{plain}"));
        assert_eq!(first.title(), title.trim_start_matches("title: ").trim_end());
        assert_eq!(maze(&first.to_string()), first, "{plain}");
    }
}

#[test]
fn white_space_and_invisible_marks_make_no_difference() {
    for clean in [HDU, OWN, "[\"@.a\",\n\"#A.\"]\n"] {
        for typed in [
            format!("\u{feff}{}", clean.replace('\n', "\r\n")),
            clean.replace('\n', "\r"),
            clean.replace('\n', "\r\r\n"),
            clean.replace('\n', " \t\n"),
            clean.replace('\n', "\n\n"),
            clean.replace('\n', "\n\u{a0}\u{3000} ").replace(' ', "\u{a0}"),
            clean.replace('\n', "\u{200b}\n") + "\u{1a}",
            format!("```text\n{clean}```\n"),
            clean.trim_end().into(),
        ] {
            assert_eq!(parse(&typed).unwrap(), parse(clean).unwrap(), "{typed:?}");
            assert_eq!(warnings(&typed), [""; 0], "{typed:?}");
        }
    }
    assert_eq!(parse(&HDU.replace('\n', " ")).unwrap(), parse(HDU).unwrap());
}

#[test]
fn whatever_is_skipped_or_assumed_is_said() {
    let first_case = "3 1\nK.S\n#1.\nT..\n0 0";
    for (typed, clean, said) in [
        (format!("Sample Input\n{HDU}").as_str(), HDU, &["skipped-label"][..]),
        (&format!("样例输入：\n{HDU}样例输出\n4\nimpossible"), HDU, &["skipped-label", "skipped-rest"]),
        (&format!("Sample Input {}", HDU.replace('\n', " ")), HDU, &["skipped-label"]),
        (&HDU.replace("0 0\n", ""), HDU, &["assumed-judge", "no-terminator"]),
        (&HDU.replace("0 0\n", "Sample Output\n4"), HDU, &["assumed-judge", "no-terminator", "skipped-rest"]),
        (&HDU.replace('#', "＃"), HDU, &["look-alike"]),
        ("3 1\nK . S\n# 1 .\nT . .\n0 0", first_case, &["spaced-cells"]),
        ("K.S\n#1.\nT..", first_case, &["assumed-judge", "bare-grid", "assumed-keys"]),
        (
            "1 2 .\nK . T\n. . .",
            "3 2\n12.\nK.T\n...\n0 0",
            &["assumed-judge", "spaced-cells", "bare-grid", "assumed-keys"],
        ),
        ("Sa\nAG", "2 2\nSa\nAG\n0 0", &["assumed-judge", "bare-grid"]),
        ("*.X", "1 3\n*.X\n0 0", &["assumed-judge", "bare-grid"]),
        ("@ . a\n# A *", "@.a\n#A*", &["spaced-cells"]),
        ("@…*", "@...*", &["look-alike"]),
        ("Example 1:\nInput: grid = [“@a”]\nOutput: 1", "@a", &["skipped-label", "look-alike", "skipped-rest"]),
        ("@A*", "@A*", &["door-shut"]),
        ("doors: all\n@A*", "doors: all\n@A*", &["door-open"]),
        ("input\n@...*", "input\n@...*", &["word-row"]),
    ] {
        assert_eq!(parse(typed).unwrap_or_else(|error| panic!("{error} in {typed}")), parse(clean).unwrap(), "{typed}");
        assert_eq!(warnings(typed), said, "{typed}");
    }
}

#[test]
fn errors_name_the_cause_and_the_place() {
    for (text, code, line, column) in [
        (" \n", "empty", 1, 1),
        ("0 0", "empty", 1, 1),
        ("title: x", "empty", 1, 1),
        ("@\0*", "not-text", 1, 1),
        ("@..\n  .é*", "unknown-symbol", 2, 4),
        ("@..\n.*", "ragged", 2, 3),
        ("@.\n..*", "ragged", 2, 3),
        ("@..\n.@*", "two-starts", 2, 2),
        ("...*", "no-start", 1, 1),
        ("@..", "no-goal", 1, 1),
        ("#####\n#@ a*", "space-in-row", 2, 3),
        ("# # #\n#@..*", "space-in-row", 1, 2),
        ("Sample Input\n@.........*", "space-in-row", 1, 7),
        ("dors: all\n@*", "unknown-setting", 1, 1),
        ("doors: some\n@*", "bad-choice", 1, 8),
        ("mud: 100\n@*", "bad-number", 1, 6),
        ("mud: 0\n@*", "bad-number", 1, 6),
        ("mud: 2\nMud: 3\n@*", "repeated-setting", 2, 1),
        ("@*\nmud: 2", "late-setting", 2, 1),
        ("size: 3x2\n@*\n..", "missing-rows", 3, 1),
        ("size: 1x2\n@*\n..", "extra-rows", 3, 1),
        ("3 1\nK.S\n#1?\nT..", "unknown-symbol", 3, 3),
        ("3 1\nK.S\n#1K\nT..", "two-starts", 3, 3),
        ("2 3\n@.a\n.A*", "size-above-grid", 1, 1),
        ("2 2\n..\n..", "no-ends", 2, 1),
        ("99999 99999\nSG", "bad-size", 1, 1),
        ("-1 2\nSG", "bad-size", 1, 1),
        ("2 10\nK.\n.T", "bad-number", 1, 3),
        ("3 0\nK..\n..T\n0 0", "missing-rows", 4, 1),
        ("3 0\nK..\n..T", "missing-rows", 3, 1),
        ("2 0\nK.\n.T\n..\n0 0", "expected-size", 4, 1),
        ("K.\n.T\n2 0\nK.\n.T\n0 0", "expected-size", 1, 1),
        ("2 0\nK@\n.T\n0 0", "unknown-symbol", 2, 2),
        ("[\"@a\", 5]", "bad-array", 1, 8),
        ("[\"@a\", \"\"]", "ragged", 1, 9),
    ] {
        let error = parse(text).map(|_| ()).expect_err(text);
        assert_eq!((error.code(), error.line(), error.column()), (code, Some(line), Some(column)), "{text}: {error}");
    }
    assert_eq!(parse("@.\n.*.").unwrap_err().to_string(), "line 2, column 3: this row has 3 cells, but should have 2");
    assert!(parse("@\u{1b}*").unwrap_err().to_string().contains("\"\\u{1b}\""));
}

#[test]
fn no_text_panics_the_parsers() {
    let pieces: Vec<_> = "\n|\n| |\r|\t|0|1|2|-|0 0|2 2|@|K|T|S|G|X|*|.|#|a|A|:|：|title:|size:|1x|mud:|[|]|\"|'|,|é|…|\u{a0}|\u{feff}|\u{c}|\u{b}|输出|```|{|}|(|;|^|%|x|⬛|\u{fe0f}"
        .split('|')
        .collect();
    let mut rng = fastrand::Rng::with_seed(42);
    let mut read = 0;
    for _ in 0..40_000 {
        let seed = *rng
            .choice(&[
                "",
                HDU,
                OWN,
                "2 2\nSa\nAG\n0 0",
                "grid = [\"@.a\", \"#A.\"]",
                "@ a\n. *",
                "2 3\nS #\n  G",
                "[[0, 0],\n[1, 0]]",
                "0,0\n1,0",
                "1 2 3\n@^",
            ])
            .unwrap();
        let mut text: Vec<String> = seed.chars().map(String::from).collect();
        for _ in 0..rng.usize(1..6) {
            let from = rng.usize(..=text.len());
            text.splice(from..(from + rng.usize(..3)).min(text.len()), [(*rng.choice(&pieces).unwrap()).to_owned()]);
        }
        let text = text.concat();
        for result in [parse(&text), parse_as(&text, *rng.choice(Format::ALL).unwrap())] {
            match result {
                Ok(mazes) => {
                    read += 1;
                    assert_eq!(maze(&mazes[0].to_string()), mazes[0], "{text:?}");
                    assert_eq!(solve(&mazes[0]).limit(), None);
                }
                Err(error) => assert!(error.to_string().starts_with("line "), "{text:?}: {error}"),
            }
        }
    }
    assert!(read > 1000, "only {read} texts were readable");
}
