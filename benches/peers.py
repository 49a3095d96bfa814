"""Times the installed package beside maze-dataset and mazelib, and prints a table.

Each round runs every row, so that a busy spell of the machine slows them all alike.
"""

import time
from collections.abc import Callable
from statistics import median

import hedgerow
from maze_dataset import MazeDataset, MazeDatasetConfig
from maze_dataset.generation import LatticeMazeGenerators
from mazelib.generate import BacktrackingGenerator as backtracking  # type: ignore

ROUNDS = 5
OURS, THEIRS = 400_000, 500
# mazelib copies its stack at each step back, so a large maze would take it many minutes. It is
# timed on a small one, which is in its favour.
LARGE, SMALL = 1000, 100


def timed(work: Callable[[], object], count: int = 1) -> tuple[float, float]:
    """CPU seconds and seconds by the clock, for each of `count` things."""
    cpu, clock = time.process_time(), time.perf_counter()
    work()
    return (time.process_time() - cpu) / count, (time.perf_counter() - clock) / count


def one_round(seed: int) -> dict[str, tuple[float, float]]:
    def ours(threads: int) -> object:
        return hedgerow.dataset(OURS, size=10, ends="random", seed=seed, threads=threads)

    dfs = LatticeMazeGenerators.gen_dfs
    config = MazeDatasetConfig(name="peer", grid_n=10, n_mazes=THEIRS, maze_ctor=dfs, seed=seed)
    return {
        "maze-dataset": timed(lambda: MazeDataset.generate(config), THEIRS),
        "one thread": timed(lambda: ours(1), OURS),
        "two threads": timed(lambda: ours(2), OURS),
        "mazelib": timed(backtracking.BacktrackingGenerator(SMALL, SMALL).generate, SMALL**2),
        "large": timed(lambda: hedgerow.generate(size=LARGE, seed=seed).to_numpy(), LARGE**2),
    }


def main() -> None:
    rounds = [one_round(seed) for seed in range(1, ROUNDS + 1)]
    print("| Work | Hedgerow | Beside | Theirs | Speed |\n|---|---|---|---|---|")
    for work, row, peer, by_clock in [
        ("A solved 10x10 maze into arrays", "one thread", "maze-dataset", False),
        ("The same on two threads, by the clock", "two threads", "one thread", True),
        ("A cell of a 1000x1000 maze into NumPy", "large", "mazelib", False),
    ]:
        ours, theirs = (median(it[name][by_clock] for it in rounds) for name in (row, peer))
        times = f"{ours * 1e6:.3g} µs | {peer} | {theirs * 1e6:.4g} µs"
        print(f"| {work} | {times} | {theirs / ours:.2f}x |")


if __name__ == "__main__":
    main()
