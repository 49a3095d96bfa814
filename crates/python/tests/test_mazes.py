"""The package gives what the program gives, in Python's own forms."""

import copy
import io
import json
import pickle
from datetime import date
from pathlib import Path

import hedgerow
import networkx
import numpy as np
import pytest
from hedgerow import HedgerowWarning, Maze

RECIPES = [
    *[({"algorithm": name}, f"--algorithm {name}") for name in hedgerow.ALGORITHMS],
    *[({"shape": name}, f"--shape {name}") for name in hedgerow.SHAPES],
    ({"size": (9, 7), "floors": 3, "room": 2}, "--size 9x7 --floors 3 --room 2"),
    ({"braid": 0.5, "terrain": np.float32(0.25)}, "--braid 0.5 --terrain 0.25"),
    ({"weave": 0.6, "size": np.int64(9), "fog": False}, "--weave 0.6 --size 9"),
    ({"start": (3, 2), "to": np.array([5, 1])}, "--from 3,2 --to 5,1"),
    ({"mask": "rocket", "ends": None}, "--mask rocket"),
    ({"mask_text": "HI"}, "--mask-text HI"),
    ({"reveal": "whale"}, "--reveal whale"),
    ({"spell": "WELL"}, "--spell WELL"),
    ({"sums": "add:20"}, "--sums add:20"),
    ({"contest": True}, "--contest"),
    ({"difficulty": 2}, "--difficulty 2"),
    ({"cat": True, "size": 6}, "--cat --size 6"),
    ({"locks": 2, "cheeses": 2}, "--locks 2 --cheeses 2"),
    ({"one_way": 2, "portals": 1}, "--one-way 2 --portals 1"),
    ({"ice": 0.5, "size": 8}, "--ice 0.5 --size 8"),
]


def matrix(rows):
    return np.array([[int(tile == "#") for tile in row] for row in rows])


@pytest.mark.parametrize(("options", "flags"), RECIPES, ids=str)
def test_a_maze_is_that_of_the_program(program, options, flags):
    maze = hedgerow.generate(seed=7, **options)
    assert maze.id == program(f"new --seed 7 {flags} --format id").decode().strip()
    theirs, ours = json.loads(program(f"solve {maze.id} --json")), maze.solve()
    assert ours.path == [tuple(at) for at in theirs.pop("path")]
    assert ours.path[0] == maze.start
    assert {key: getattr(ours, key) for key in theirs} == theirs
    assert maze.stats() == json.loads(program(f"stats {maze.id} --json"))
    assert ours._repr_svg_().encode() == program(f"show {maze.id} --format svg --solution")
    for same in (hedgerow.open(maze.id), pickle.loads(pickle.dumps(maze))):
        assert (same, hash(same), same.id) == (maze, hash(maze), maze.id)
    assert pickle.loads(pickle.dumps(ours)) == ours
    assert Maze.from_networkx(maze.to_networkx()).solve().cost == ours.cost


def test_a_days_maze_takes_a_date(program):
    maze = hedgerow.generate(daily=date(2030, 1, 31))
    assert maze.id == program("new --daily 2030-01-31 --format id").decode().strip()


@pytest.mark.parametrize("search", hedgerow.SEARCHES)
def test_every_search_agrees_with_the_program(program, search):
    maze = hedgerow.generate(algorithm="prim-tiles", size=15, seed=1)
    theirs = json.loads(program(f"solve {maze.id} --search {search} --json"))
    ours = maze.solve(search)
    assert (ours.moves, ours.expanded) == (theirs["moves"], theirs["expanded"])


@pytest.mark.filterwarnings("ignore::hedgerow.HedgerowWarning")
@pytest.mark.parametrize("format", hedgerow.FORMATS)
def test_every_format_has_the_bytes_of_the_program(program, format):
    maze = hedgerow.generate(size=5, seed=1)
    maze.save(Path("saved"), format)
    theirs = program(f"show {maze.id} --format {format}")
    assert Path("saved").read_bytes() == maze.to_bytes(format) == theirs


def test_pictures_take_their_options(program):
    maze = hedgerow.generate(size=5, seed=1)
    ours = maze.to_text("svg", world="pond", width="5cm", title="-A", show_id=True)
    flags = "--format svg --world pond --width 5cm --title=-A --show-id"
    assert ours.encode() == program(f"show {maze.id} {flags}")
    assert 'width="300"' in maze.to_text("svg", width=300)


def test_a_picture_is_read_and_solved_on_its_own_pixels():
    maze = hedgerow.generate(size=8, seed=3)
    maze.save("maze.png")
    read = hedgerow.open("maze.png")
    assert read.sure and "picture" in read.notes[0]
    cells = [(x // 2, y // 2) for x, y in read.solve().path if x % 2 and y % 2]
    assert (read.unit, cells) == ("tile", maze.solve().path)
    assert len(read.solve().picture_path) >= 2
    assert maze.solve().picture_path is None


def test_a_board_warns_only_of_what_it_leaves_out(recwarn):
    hedgerow.generate(size=6, locks=1, seed=1).save("board.stl")
    hedgerow.generate(size=6, seed=1).save("map.tmx")
    assert ["rules are left out" in str(warning.message) for warning in recwarn] == [True]


def test_open_takes_text_bytes_and_files():
    text = "#####\n#S  #\n### #\n#E  #\n#####\n"
    Path("-").write_text(text)
    sources = [text, text.encode(), io.StringIO(text), io.BytesIO(text.encode()), "-"]
    assert [hedgerow.open(source).solve().moves for source in sources] == [6] * 5
    assert hedgerow.open(text, goal=(3, 3)).solve().moves == 4


def test_a_doubt_is_a_warning_at_the_callers_line_and_is_pickled():
    with pytest.warns(HedgerowWarning, match='settle it with goal="X,Y"') as caught:
        maze = hedgerow.open("#######\n#S    #\n# ### #\n#   # #\n#######\n")
    assert caught[0].filename == __file__
    assert not (maze.sure or maze.solve().sure or pickle.loads(pickle.dumps(maze)).sure)
    assert maze.with_ends(goal=(3, 3)).sure


@pytest.mark.parametrize(
    "options", [{"size": (37, 5)}, {"mask": "heart"}, {"algorithm": "prim-tiles"}]
)
def test_tiles_are_those_of_the_matrix_format(options):
    maze = hedgerow.generate(seed=2, **options)
    tiles, route = maze.to_numpy(), maze.solve().to_numpy()
    theirs = np.loadtxt(io.StringIO(maze.to_text("matrix")), int)
    assert tiles.dtype == np.uint8 and np.array_equal(tiles, theirs == 1)
    assert not tiles[route].any()
    assert route.sum() == 1 + maze.solve().moves * (2 if maze.unit == "cell" else 1)


def test_an_array_of_any_layout_gives_the_same_maze():
    tiles = hedgerow.generate(size=(6, 4), seed=1).to_numpy()
    maze = Maze.from_numpy(tiles)
    assert np.array_equal(maze.to_numpy(), tiles)
    assert (maze.start, maze.goals) == ((0, 1), ((12, 7),))
    for form in (tiles.tolist(), tiles == 1, tiles * 1.0, np.asfortranarray(tiles)):
        assert Maze.from_numpy(form) == maze


def test_no_path_is_a_false_solution():
    maze = Maze.from_numpy(matrix(["..#.", "..#."]), start=(0, 0), goal=(3, 1))
    found = maze.solve()
    assert not found
    assert (found.moves, found.path, found.reason) == (None, [], "unreachable")
    with pytest.warns(HedgerowWarning, match="No path"):
        maze.to_text(solution=True)
    assert maze.with_ends(goal=(1, 1)).solve(diagonal=True).moves == 1


def test_an_array_is_a_mask():
    ring = matrix(["#####", "#...#", "#...#", "#####"])
    maze = hedgerow.generate(mask=ring, size=(5, 4), seed=1)
    assert np.array_equal(maze.to_numpy()[1::2, 1::2], 1 - ring)


def test_networkx_agrees_and_keeps_weights():
    maze = hedgerow.generate(shape="hex", braid=0.7, seed=1)
    graph = maze.to_networkx()
    ends = graph.graph["start"], graph.graph["goals"][0]
    assert networkx.shortest_path_length(graph, *ends) == maze.solve().moves

    grid = networkx.grid_2d_graph(4, 6)
    for number, edge in enumerate(grid.edges):
        grid.edges[edge]["weight"] = np.int64(1 + number * 7 % 5)
    weighted = Maze.from_networkx(grid, start=(0, 0), goal=(5, 3))
    cheapest = networkx.dijkstra_path_length(grid, (0, 0), (3, 5))
    for same in (weighted, pickle.loads(pickle.dumps(weighted))):
        assert same.solve().cost == cheapest
    assert weighted.to_networkx().size("weight") == grid.size("weight")


def test_a_maze_shows_itself():
    maze = hedgerow.generate(size=(3, 2), seed=1)
    assert repr(maze) == f"<Maze {maze.id}: 3x2 square cells>"
    assert str(maze) == maze.to_text().rstrip("\n") != str(maze.solve())
    assert str(hedgerow.generate(shape="hex")).startswith("<Maze")
    assert copy.deepcopy(maze) is maze
    large = hedgerow.generate(size=(101, 3))
    assert large._repr_svg_() is None and large._repr_png_().startswith(b"\x89PNG")
    assert set(hedgerow.generate(locks=1, portals=1).rules) == {"locks", "portals"}
