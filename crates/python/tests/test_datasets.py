"""Data sets, held to the program, to maze-dataset and to a cluster."""

import subprocess
import sys
from pathlib import Path

import hedgerow
import numpy as np
from conftest import ROOT
from maze_dataset import SolvedMaze

OPTIONS = {"size": (7, 5), "seed": 1, "ends": "random", "braid": 0.3}


def solutions(data):
    return np.split(data["paths"], data["offsets"][1:-1])


def test_memory_and_both_files_hold_the_same_arrays(program):
    data = hedgerow.dataset(500, terrain=0.2, threads=3, **OPTIONS)
    assert hedgerow.save_dataset("ours.npz", 500, terrain=0.2, **OPTIONS) == 1
    flags = "--size 7x5 --seed 1 --ends random --braid 0.3 --terrain 0.2"
    program(f"dataset --count 500 {flags} --threads 1 -o theirs.npz")
    assert Path("ours.npz").read_bytes() == Path("theirs.npz").read_bytes()
    with np.load("ours.npz") as saved:
        assert list(saved) == list(data)
        for name, array in data.items():
            np.testing.assert_array_equal(saved[name], array, strict=True)
            assert array.flags.writeable and array.flags.aligned
    assert data["connections"].shape == (500, 2, 5, 7)


def test_maze_dataset_loads_the_mazes_and_finds_the_same_lengths():
    data = hedgerow.dataset(50, **OPTIONS)
    for number, path in enumerate(solutions(data)):
        ends = data["start"][number], data["goal"][number]
        theirs = SolvedMaze(data["connections"][number], path, None, *ends)
        assert theirs.is_valid_path(path)
        assert len(theirs.find_shortest_path(*ends)) == len(path)
        ours = hedgerow.generate(**OPTIONS | {"seed": data["seeds"][number]})
        walls = ~theirs.as_pixels().any(axis=2)
        assert np.array_equal(walls[1:-1, 1:-1], ours.to_numpy()[1:-1, 1:-1])


def test_moves_and_unique_filter():
    data = hedgerow.dataset(100, size=3, seed=1, algorithm="wilson", moves=range(4, 7), unique=True)
    assert len({walls.tobytes() for walls in data["connections"]}) == 100
    assert set(np.diff(data["offsets"]) - 1) == {4, 6}
    longer = hedgerow.dataset(50, moves=(9, None), **OPTIONS)
    assert np.diff(longer["offsets"]).min() == 10


def test_an_empty_set_has_its_shapes():
    data = hedgerow.dataset(0, **OPTIONS)
    assert data["connections"].shape == (0, 2, 5, 7)
    assert data["offsets"].tolist() == [0]


def test_slices_from_a_dask_cluster_equal_the_whole():
    said = subprocess.check_output([sys.executable, ROOT / "examples/cluster.py"])
    assert b"equal the whole" in said
