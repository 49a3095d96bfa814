"""A starter for `hedgerow mouse`, and for the mms simulator: it floods its way to the centre.

To score better, come back, and run again with long moves and diagonals.

    hedgerow mouse --contest --count 10 --run mouse.py --run flood-fill
"""

import sys
from collections import deque

Cell = tuple[int, int]
Walls = set[frozenset[Cell]]

# North, east, south and west. 0,0 is at the bottom left.
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def tell(*words: object) -> None:
    """Sends a command that has no answer. Without the flush it would wait in a buffer."""
    print(*words, flush=True)


def ask(*words: object) -> str:
    tell(*words)
    return input()


def beside(cell: Cell, heading: int) -> Cell:
    return cell[0] + STEPS[heading][0], cell[1] + STEPS[heading][1]


def open_headings(cell: Cell, walls: Walls) -> list[int]:
    return [way for way in range(4) if frozenset((cell, beside(cell, way))) not in walls]


def flood(width: int, height: int, walls: Walls) -> dict[Cell, int]:
    """The distance of each cell from the centre, if there are no walls but these."""
    columns, rows = ((width - 1) // 2, width // 2), ((height - 1) // 2, height // 2)
    distances = {(x, y): 0 for x in columns for y in rows}
    queue = deque(distances)
    while queue:
        cell = queue.popleft()
        for way in open_headings(cell, walls):
            x, y = beside(cell, way)
            if 0 <= x < width and 0 <= y < height and (x, y) not in distances:
                distances[x, y] = distances[cell] + 1
                queue.append((x, y))
    return distances


def main() -> None:
    width, height = int(ask("mazeWidth")), int(ask("mazeHeight"))
    cell, heading = (0, 0), 0
    walls: Walls = {frozenset((cell, beside(cell, 2)))}
    while True:
        for turn, sensor in ((0, "wallFront"), (1, "wallRight"), (3, "wallLeft")):
            if ask(sensor) == "true":
                way = (heading + turn) % 4
                walls.add(frozenset((cell, beside(cell, way))))
                tell("setWall", *cell, "nesw"[way])
        distances = flood(width, height, walls)
        if not distances.get(cell):
            print("At the centre" if cell in distances else "Walled in", file=sys.stderr)
            return
        tell("setColor", *cell, "g")
        tell("setText", *cell, distances[cell])
        ways = open_headings(cell, walls)
        best = min((distances[beside(cell, way)], way != heading, way) for way in ways)[2]
        turns = {0: [], 1: ["turnRight"], 2: ["turnRight", "turnRight"], 3: ["turnLeft"]}
        for command in [*turns[(best - heading) % 4], "moveForward"]:
            ask(command)
        cell, heading = beside(cell, best), best


if __name__ == "__main__":
    main()
