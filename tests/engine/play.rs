use keymaze::{Direction, Game};

use crate::{cost, maze, random};

#[test]
fn following_hints_from_any_state_gives_the_least_remaining_cost() {
    let mut rng = fastrand::Rng::with_seed(21);
    for plain in random::mixed(21, 500).chain(random::mazes(22, 150, 7, "abcdeABCD!1", 12)) {
        let (mut game, mut walker) = (Game::new(&plain.maze()), plain.start());
        for _ in 0..rng.usize(..25) {
            let turn = game.step(*rng.choice(Direction::ALL).unwrap());
            let entered =
                plain.enter(&walker, (turn.cell().row(), turn.cell().col())).filter(|_| !plain.is_done(&walker));
            assert_eq!(turn.moved(), entered.is_some(), "{plain}");
            walker = entered.map_or(walker, |(next, _)| next);
        }
        let (spent, least) = (game.cost(), plain.least(walker, |cost| cost));
        assert_eq!(cost(&game.hint()), least, "{plain}");
        while let [here, next, ..] = *game.hint().route() {
            assert!(game.step(here.direction_to(next).unwrap()).moved());
        }
        assert_eq!(game.is_won().then(|| game.cost()), least.map(|least| spent + least.into()), "{plain}");
    }
}

#[test]
fn undo_gives_back_the_key_the_snake_and_the_time() {
    let mut game = Game::new(&maze("@a!1.*"));
    let empty = game.inventory();
    for _ in 0..3 {
        game.step(Direction::Right);
    }
    assert_eq!((game.cost(), game.inventory().numbered(), game.inventory().snakes()), (4.into(), 1, &[1][..]));
    while game.undo() {}
    assert_eq!((game.cost(), game.inventory()), (0.into(), empty));
}

#[test]
fn a_key_or_goal_reached_too_early_says_what_comes_first() {
    let mut game = Game::new(&maze("@2*1"));
    let lacks: Vec<_> = (0..3).map(|_| game.step(Direction::Right).lacks()).collect();
    assert_eq!(lacks, [Some(1), Some(1), None]);
    assert_eq!(game.step(Direction::Left).lacks(), Some(2));
}
