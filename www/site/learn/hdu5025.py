import heapq
import sys


def least_time(grid, m):
    n = len(grid)
    cells = [(r, c) for r in range(n) for c in range(n)]
    snakes = [(r, c) for r, c in cells if grid[r][c] == "S"]
    bit = {cell: 1 << i for i, cell in enumerate(snakes)}
    r, c = next((r, c) for r, c in cells if grid[r][c] == "K")
    frontier = [(0, r, c, 0, 0)]
    best = {(r, c, 0, 0): 0}
    while frontier:
        cost, r, c, keys, beaten = heapq.heappop(frontier)
        if cost > best[r, c, keys, beaten]:
            continue
        if grid[r][c] == "T" and keys == m:
            return cost
        for y, x in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
            if not (0 <= y < n and 0 <= x < n) or grid[y][x] == "#":
                continue
            snake = bit.get((y, x), 0)
            new_cost = cost + (2 if snake & ~beaten else 1)
            is_next_key = keys < m and grid[y][x] == str(keys + 1)
            state = (y, x, keys + is_next_key, beaten | snake)
            if state not in best or new_cost < best[state]:
                best[state] = new_cost
                heapq.heappush(frontier, (new_cost, *state))
    return "impossible"


words = iter(sys.stdin.read().split())
for word in words:
    n, m = int(word), int(next(words))
    if n == 0:
        break
    print(least_time([next(words) for _ in range(n)], m))
