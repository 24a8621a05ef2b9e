use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use crate::cli::{Ran, keymaze};

static CONTESTANT: LazyLock<String> = LazyLock::new(|| {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("contestant{}", std::env::consts::EXE_SUFFIX));
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/contestant.rs");
    assert!(
        Command::new("rustc").args(["--edition", "2024", "-O", source, "-o"]).arg(&program).status().unwrap().success()
    );
    program.to_str().unwrap().into()
});

fn stress(judge: &str, bug: &str) -> Ran {
    keymaze(&["stress", "--format", judge, "--", &CONTESTANT, judge, bug], "")
}

fn input_of(report: &Ran) -> &str {
    report.stdout.split_once("is:\n\n").unwrap().1.split_once("Right answer").unwrap().0
}

#[test]
fn a_right_program_passes_on_inputs_within_the_bounds() {
    for judge in ["hdu5025", "nyoj82", "hdu1885"] {
        let ran = stress(judge, "none");
        assert!(ran.code == 0 && ran.stdout.starts_with("No difference in 200 runs"), "{ran:?}");
    }
}

#[test]
fn each_known_mistake_is_caught_and_shrunk() {
    for (judge, bug, cause) in [
        ("hdu5025", "forget-keys", "(forget-keys)"),
        ("hdu5025", "forget-snakes", ""),
        ("hdu5025", "bfs", ""),
        ("hdu5025", "snakes-twice", ""),
        ("hdu5025", "goal-is-wall", ""),
        ("hdu5025", "one-copy", ""),
        ("hdu5025", "copied-once", ""),
        ("nyoj82", "no-return", "(no-return)"),
        ("nyoj82", "one-door", ""),
        ("nyoj82", "any-key", ""),
        ("nyoj82", "left-over", "left over between cases"),
        ("hdu1885", "forget-keys", "(forget-keys)"),
    ] {
        let ran = stress(judge, bug);
        assert!(ran.code == 1 && ran.stdout.contains("Your answer:") && ran.stdout.contains(cause), "{bug}: {ran:?}");
        assert!(ran.stdout.contains("Watch it: http://localhost:8025/#maze="), "{bug}: {ran:?}");
        let cases = keymaze::parse(input_of(&ran)).unwrap();
        assert_eq!(cases.len(), if bug == "left-over" { 2 } else { 1 }, "{bug}: {ran:?}");
        assert!(cases.iter().all(|case| case.rows() <= 6 && case.cols() <= 6), "{bug}: {ran:?}");
    }
}

#[test]
fn a_crash_on_the_largest_size_is_reported_with_its_message() {
    let ran = stress("hdu1885", "small-array");
    assert!(ran.code == 1 && ran.stdout.contains("crashed") && ran.stdout.contains("index out of bounds"), "{ran:?}");
    assert!(input_of(&ran).starts_with("100 1\n"), "{ran:?}");
}

#[test]
fn a_missing_program_or_another_format_is_bad_input() {
    assert_eq!(keymaze(&["stress", "--format", "nyoj82", "--", "./no-such-program"], "").code, 2);
    assert_eq!(keymaze(&["stress", "--format", "keymaze", "--", &CONTESTANT], "").code, 2);
}

#[cfg(target_os = "linux")]
mod runaway {
    use std::time::Duration;

    use super::*;

    /// Whether any process has `mark` among its arguments. A killed one takes a moment to go.
    fn lingers(mark: &str) -> bool {
        let has_mark =
            |path: &Path| std::fs::read_to_string(path).is_ok_and(|line| line.split('\0').any(|word| word == mark));
        (0..100).all(|_| {
            std::thread::sleep(Duration::from_millis(20));
            std::fs::read_dir("/proc").unwrap().flatten().any(|entry| has_mark(&entry.path().join("cmdline")))
        })
    }

    fn script(script: &str, timeout: &str) -> Ran {
        keymaze(&["stress", "--format", "nyoj82", "--timeout", timeout, "--", "sh", "-c", script], "")
    }

    #[test]
    fn a_hang_is_reported_and_its_children_are_ended() {
        let ran = script("sleep 61.501 & sleep 61.501", "0.05");
        assert!(ran.code == 1 && ran.stdout.contains("hung"), "{ran:?}");
        assert!(!lingers("61.501"));
    }

    #[test]
    fn a_child_that_outlives_the_program_is_ended() {
        assert!(script("sleep 61.502 &", "30").stdout.contains("printed nothing"));
        assert!(!lingers("61.502"));
    }

    #[test]
    fn endless_output_is_reported() {
        assert!(script("yes 61.503", "30").stdout.contains("endless"));
        assert!(!lingers("61.503"));
    }

    #[test]
    fn a_hang_up_ends_it_unless_nohup_says_otherwise() {
        let hang_up = ["stress", "--format", "nyoj82", "--", "sh", "-c", "kill -HUP $PPID; sleep 0.01"];
        let code =
            |command: &mut Command| command.arg(crate::cli::KEYMAZE).args(hang_up).output().unwrap().status.code();
        assert_eq!(code(Command::new("env").arg("--default-signal")), Some(130));
        assert_eq!(code(&mut Command::new("nohup")), Some(1));
    }

    #[test]
    fn an_interrupt_ends_the_program_too() {
        assert_eq!(script("kill -INT $PPID; sleep 61.504", "30").code, 130);
        assert!(!lingers("61.504"));
    }
}
