"""A starter for `hedgerow race --run`: breadth-first search.

It finds the fewest moves, which on mud or water is not the lowest cost. Replace `search`.

    hedgerow race --size 20 --braid 0.5 --run solver.py
"""

import sys
from collections import defaultdict, deque

Moves = dict[str, list[tuple[str, float]]]


def read_maze() -> tuple[str, set[str], Moves]:
    """The start, the goals, and for each place the moves from it with their costs."""
    start, goals = "", set()
    moves: Moves = defaultdict(list)
    for line in sys.stdin:
        word, *values = line.split()
        if word == "start":
            start = values[0]
        elif word == "goal":
            goals.add(values[0])
        elif word == "move":
            moves[values[0]].append((values[1], float(values[2])))
    return start, goals, moves


def position(place: str) -> tuple[int, int]:
    """The column and the row of a place, for an estimate of the distance left."""
    x, y = place.rstrip("u").split(",")[:2]
    return int(x), int(y)


def search(start: str, goals: set[str], moves: Moves) -> list[str]:
    """The places from the start to a goal, or an empty list if there is no path."""
    came_from = {start: start}
    frontier = deque([start])
    while frontier:
        place = frontier.popleft()
        print("expand", place)
        if place in goals:
            path = [place]
            while path[-1] != start:
                path.append(came_from[path[-1]])
            return path[::-1]
        for neighbour, _cost in moves[place]:
            if neighbour not in came_from:
                came_from[neighbour] = place
                frontier.append(neighbour)
    return []


if __name__ == "__main__":
    print("path", " ".join(search(*read_maze())) or "none")
