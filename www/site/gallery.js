/** The built-in mazes, each with a point to make. Their names and points are in the catalogues, under
 * `example.<id>`. Links name them by id, so a released one keeps its id and its maze.
 * @import { Algorithm, Mistake } from "../engine/types.js" */
import { COUNTEREXAMPLES } from "../watch/counterexamples.js";

/** The page opens on the first. @type {{ id: string, algorithm: Algorithm, mistake?: Mistake, text: string }[]} */
export const GALLERY = [
  {
    id: "first",
    algorithm: "dijkstra",
    text: `@...#.....#...*
.##.#.###.#.###
.#......#.A....
.#.####.#.####.
...#a.#...#....
.###.##.#.#.##.
......!.#.#....
`,
  },
  {
    id: "waves",
    algorithm: "bfs",
    text: `...............
.........#.....
..###....#.....
....#.@..#...*.
..###....#.....
.........####..
...............
`,
  },
  {
    id: "mud",
    algorithm: "dijkstra",
    text: `mud: 5
.............
.....~~~.....
....~~~~~....
.@..~~~~~..*.
....~~~~~....
....~~~~~....
...~~~~~~~...
`,
  },
  {
    id: "snakes",
    algorithm: "bfs",
    text: `@.!!!!!.*
#.#####.#
#.......#
`,
  },
  { id: "forget-keys", algorithm: "bfs", mistake: "forget-keys", text: COUNTEREXAMPLES["forget-keys"] },
  { id: "forget-snakes", algorithm: "dijkstra", mistake: "forget-snakes", text: COUNTEREXAMPLES["forget-snakes"] },
  {
    id: "lowered",
    algorithm: "dijkstra",
    text: `fight: 4
..!!.
..#!.
*#@..
`,
  },
  {
    id: "hdu5025",
    algorithm: "dijkstra",
    text: `@..#.....#....2
.#.#.###.!.##..
.#...#2#.#..#.#
.###!#...##.#..
...#...#....!..
##.###.#.##.##.
1......#.*#...3
`,
  },
  {
    id: "nyoj82",
    algorithm: "flood",
    text: `doors: all
a..#...#b..#...
.#.#.#.A.#.#.#.
.#...#.#.#.B.#*
.###@#.#...#.#.
...#...#####...
##.#.#.A...####
a....#a#.#....b
`,
  },
  { id: "no-return", algorithm: "flood", mistake: "no-return", text: COUNTEREXAMPLES["no-return"] },
  {
    id: "estimate",
    algorithm: "astar",
    text: `............#..
..a.........#..
.....#......#..
.....#.@....A.*
.....#......#..
............#..
............#..
`,
  },
  {
    id: "no-route",
    algorithm: "dijkstra",
    text: `@...#...#...
.##.A.b.#.a.
....#...B...
.#.#########
.#.....A...*
`,
  },
];
