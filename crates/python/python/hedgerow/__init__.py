"""Mazes to generate, solve, read and draw, and data sets of them by the million.

Options have the command line's names, with `_` for `-`, and `start` and `goal`
for `--from` and `--to`. A position is (x, y) from the top left; only arrays go
by [row, column].
"""

from ._call import HedgerowWarning
from ._datasets import dataset, save_dataset
from ._maze import Maze, Solution, generate, open
from ._native import VERSION
from ._options import ALGORITHMS, FORMATS, SEARCHES, SHAPES

__version__ = VERSION
__all__ = [
    "ALGORITHMS",
    "FORMATS",
    "SEARCHES",
    "SHAPES",
    "HedgerowWarning",
    "Maze",
    "Solution",
    "dataset",
    "generate",
    "open",
    "save_dataset",
]
