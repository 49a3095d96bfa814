"""One maze, and its solutions."""

from __future__ import annotations

import json
import os
from dataclasses import dataclass, field
from functools import cached_property
from typing import IO, TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native, _types
from ._call import call, file_name, warn, with_messages
from ._native import Maze as NativeMaze
from ._options import bitmap, flags, flags_and_mask, in_python, lists_options
from ._types import Position

if TYPE_CHECKING:
    import networkx
    from typing_extensions import Unpack

Places = NDArray[np.uint32]

NO_PATH: Places = np.empty(0, np.uint32)
# The longest side that print() draws, and that a notebook draws as SVG and as PNG.
LONGEST_TEXT, LONGEST_SVG, LONGEST_PNG = 200, 100, 2100


def as_tuples(value: Any) -> Any:
    return tuple(map(as_tuples, value)) if isinstance(value, list) else value


class Maze:
    """A maze, which never changes. `generate` and `open` give one.

    A position is (x, y) from the top left, or (x, y, floor) with several floors.
    On a circle x is the slot, clockwise from the top, and y the ring.
    """

    _native: NativeMaze
    notes: tuple[str, ...]
    """What a file was taken for, and each guess that was made in reading it."""

    def __init__(self) -> None:
        raise TypeError("use hedgerow.generate, hedgerow.open or Maze.from_numpy")

    @classmethod
    def _of(cls, native: NativeMaze, notes: list[str]) -> Maze:
        maze = cls.__new__(cls)
        maze._native, maze.notes = native, tuple(notes)
        return maze

    @classmethod
    def _read(cls, native: NativeMaze, notes: list[str]) -> Maze:
        maze = cls._of(native, notes)
        if not maze.sure:
            warn(in_python(maze._about["caution"]))
        return maze

    @cached_property
    def _about(self) -> dict[str, Any]:
        return dict(json.loads(self._native.about()))

    @property
    def id(self) -> str | None:
        """What `open` takes to give this maze again, if anything does."""
        return self._about["id"] and str(self._about["id"])

    @property
    def shape(self) -> str:
        """The shape of the cells, one of SHAPES."""
        return str(self._about["shape"])

    @property
    def size(self) -> tuple[int, int]:
        """Columns and rows on one floor; for a circle, the rings twice."""
        columns, rows = self._about["size"]
        return columns, rows

    @property
    def floors(self) -> int:
        """How many floors there are."""
        return int(self._about["floors"])

    @property
    def unit(self) -> str:
        """What positions and moves count: "cell", "tile" or "pixel"."""
        return str(self._about["unit"])

    @property
    def start(self) -> Position:
        """Where the mouse starts."""
        return tuple(self._about["start"])

    @property
    def goals(self) -> tuple[Position, ...]:
        """Where it may end. A puzzle with cheeses does not use them."""
        return tuple(map(tuple, self._about["goals"]))

    @property
    def rules(self) -> dict[str, Any]:
        """Where a puzzle's things are, with a key for each rule in use.

        `cheeses` and `ice` are positions, and `cat` is one. `locks` are pairs of
        key and door, `one_way` of from and to, and `portals` of two ends.
        """
        return {rule: as_tuples(at) for rule, at in self._about["rules"].items() if at}

    @property
    def sure(self) -> bool:
        """False if a guess in reading it decides the answer, on weak evidence."""
        return self._about["caution"] is None

    def with_ends(self, **ends: Unpack[_types.Ends]) -> Maze:
        """The same maze with another `start`, `goal` or both."""
        native, _ = with_messages(self._native.with_ends, flags("ends", ends))
        return self._of(native, list(self.notes))

    @lists_options("solve")
    def solve(self, search: str = "astar", **options: Unpack[_types.Search]) -> Solution:
        """Finds a way from the start to a goal, under a puzzle's rules."""
        given = flags("solve", {"search": search, **options})
        figures, places = call(self._native.solve, given)
        return Solution(self, places, **json.loads(figures) | {"sure": self.sure})

    def stats(self) -> dict[str, Any]:
        """Dead ends, junctions, loops, difficulty and more, as `stats --json`."""
        return dict(json.loads(call(self._native.stats)))

    def to_numpy(self) -> NDArray[np.uint8]:
        """The tiles as [row, column], with 1 for wall. It needs flat squares.

        Thin walls take a tile too, so the cell (x, y) is at [2y + 1, 2x + 1].
        Terrain and a puzzle's things are not shown.
        """
        return call(self._native.tiles, None)

    @classmethod
    def from_numpy(cls, tiles: ArrayLike, **ends: Unpack[_types.Ends]) -> Maze:
        """The maze of `tiles`, as [row, column] with 1 for wall and 0 for floor.

        `start` and `goal` are (x, y). Without them, the ends are found as in a
        file: at the gaps in the outer wall, or else in two corners.
        """
        walls, given = bitmap("tiles", tiles), flags("ends", ends)
        return cls._read(*with_messages(_native.from_tiles, walls, given))

    def _graph(self) -> dict[str, Any]:
        text, _ = with_messages(self._native.write, None, ["--format=graph"], NO_PATH)
        graph = dict(json.loads(text))
        graph.pop("links", None)
        if self._about["weighted"]:
            pairs = [(edge["source"], edge["target"]) for edge in graph["edges"]]
            weights = self._native.weights(pairs)
            for edge, weight in zip(graph["edges"], weights, strict=True):
                edge["weight"] = weight
        return graph

    def to_networkx(self) -> networkx.Graph[int]:
        """A graph with a node for each place, and an edge for each passage.

        Nodes count from 0, and have `x` and `y`. `graph.graph` holds `start`,
        `goals` and a puzzle's `rules`.
        """
        import networkx

        graph: networkx.Graph[int] = networkx.node_link_graph(self._graph(), edges="edges")
        return graph

    @classmethod
    def from_networkx(cls, graph: networkx.Graph[Any], **ends: Unpack[_types.Ends]) -> Maze:
        """The maze of a graph whose edges join neighbours on a grid.

        Nodes have `x` and `y`, as from `to_networkx`, or are named (row, column),
        as from `networkx.grid_2d_graph`. An edge may have a `weight`.
        """
        import networkx

        def plain(value: object) -> object:
            is_numpy = isinstance(value, (np.generic, np.ndarray))
            return np.asarray(value).tolist() if is_numpy else repr(value)

        if not isinstance(graph, networkx.Graph):
            raise TypeError(f"graph must be a NetworkX graph, not {type(graph)}")
        data = networkx.node_link_data(graph, edges="edges")
        content, given = json.dumps(data, default=plain).encode(), flags("ends", ends)
        return cls._read(*with_messages(_native.read, content, given))

    def _places(self, solution: Solution | bool) -> Places:
        if not isinstance(solution, (Solution, bool, np.bool_)):
            raise TypeError("solution must be True, False or what solve() gives")
        if not isinstance(solution, Solution):
            return self._places(self.solve()) if solution else NO_PATH
        if solution.maze != self:
            raise ValueError("that is the solution of another maze")
        if not solution.solved:
            warn("No path was found, so none is drawn.")
        return solution._places

    @lists_options("save")
    def save(
        self,
        file: _types.File,
        format: str | None = None,
        *,
        solution: Solution | bool = False,
        **options: Unpack[_types.Output],
    ) -> None:
        """Writes a file, whole or not at all, in the format of its extension.

        `solution` draws a path in: the shortest, or one that `solve` gave.
        """
        given = flags("save", {"format": format, **options})
        call(self._native.write, file_name(file), given, self._places(solution))

    def to_bytes(
        self, format: str, *, solution: Solution | bool = False, **options: Unpack[_types.Output]
    ) -> bytes:
        """What `save` would write in one of FORMATS, with the same options."""
        given = flags("save", {"format": format, **options})
        return call(self._native.write, None, given, self._places(solution))

    def to_text(
        self,
        format: str = "unicode",
        *,
        solution: Solution | bool = False,
        **options: Unpack[_types.Output],
    ) -> str:
        """As `to_bytes`, for a format that is text, such as "matrix" or "svg"."""
        try:
            return self.to_bytes(format, solution=solution, **options).decode()
        except UnicodeDecodeError:
            raise ValueError(f"{format} is not text; use to_bytes") from None

    def _text(self, places: Places) -> str | None:
        fits = max(self.size) <= LONGEST_TEXT
        text = with_messages(self._native.show, places)[0] if fits else None
        return text and text.rstrip("\n")

    def _picture(self, format: str, places: Places) -> bytes | None:
        longest = max(self.size) * self.floors**0.5 * (1 + (self.shape == "circle"))
        is_small = longest <= LONGEST_SVG
        if is_small != (format == "svg") or longest > LONGEST_PNG:
            return None
        given = [f"--format={format}"]
        return with_messages(self._native.write, None, given, places)[0]

    def _repr_svg_(self) -> str | None:
        svg = self._picture("svg", NO_PATH)
        return svg.decode() if svg else None

    def _repr_png_(self) -> bytes | None:
        return self._picture("png", NO_PATH)

    def __str__(self) -> str:
        return self._text(NO_PATH) or repr(self)

    def __repr__(self) -> str:
        columns, rows = self.size
        facts = [f"{columns}x{rows} {self.shape} {self.unit}s"]
        if self.shape == "circle":
            facts = [f"{rows} rings"]
        facts += [f"{self.floors} floors"] * (self.floors > 1) + list(self.rules)
        return f"<Maze {self.id or 'without an ID'}: {', '.join(facts)}>"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Maze):
            return NotImplemented
        return self is other or self._native.equals(other._native)

    def __hash__(self) -> int:
        return hash(self._native.fingerprint())

    def __getstate__(self) -> dict[str, Any]:
        if self._about["weighted"]:
            content = json.dumps(self._graph()).encode()
        else:
            given = ["--format=hedge"]
            content, _ = with_messages(self._native.write, None, given, NO_PATH)
        kept = {name: self._about[name] for name in ("unit", "caution")}
        return {"content": content, "notes": self.notes, "kept": kept}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._native, _ = with_messages(_native.read, state["content"], [])
        self.notes = state["notes"]
        self._about.update(state["kept"])

    def __copy__(self) -> Maze:
        return self

    def __deepcopy__(self, memo: object) -> Maze:
        return self


@dataclass(frozen=True, eq=False)
class Solution:
    """What a search found. It is true if the maze is solved.

    Attributes:
        moves, cost: of the path, or None if there is none
        expanded: how many places, or positions of a puzzle, the search expanded
        promises_shortest: whether no path can cost less
        reason: why it is not solved: "unreachable" or "circled"
    """

    maze: Maze = field(repr=False)
    _places: Places = field(repr=False)
    solved: bool
    search: str
    moves: int | None
    cost: float | None
    unit: str
    expanded: int
    promises_shortest: bool
    sure: bool
    reason: str | None

    @cached_property
    def path(self) -> list[Position]:
        """The (x, y) of the mouse at first and after each move; empty if unsolved."""
        axes = self.maze._native.positions(self._places).T
        return list(zip(*axes.tolist(), strict=True))

    @property
    def picture_path(self) -> list[tuple[int, int]] | None:
        """The path in the pixels of the picture, if the maze was read from one."""
        return call(self.maze._native.picture_path, self._places)

    def to_numpy(self) -> NDArray[np.bool_]:
        """True for each tile of `maze.to_numpy()` that the path crosses."""
        return call(self.maze._native.tiles, self._places).view(np.bool_)

    def _repr_svg_(self) -> str | None:
        svg = self.maze._picture("svg", self._places)
        return svg.decode() if svg else None

    def _repr_png_(self) -> bytes | None:
        return self.maze._picture("png", self._places)

    def __str__(self) -> str:
        return self.maze._text(self._places) or repr(self)

    def __bool__(self) -> bool:
        return self.solved

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Solution):
            return NotImplemented
        is_alike = self.maze == other.maze and repr(self) == repr(other)
        return is_alike and np.array_equal(self._places, other._places)

    def __hash__(self) -> int:
        return hash((self.maze, repr(self)))


@lists_options("generate")
def generate(**options: Unpack[_types.Recipe]) -> Maze:
    """Makes a maze. The same seed and options give the same one, for ever.

    `size` is (columns, rows) or one number. `mask` and `reveal` also take an
    array that is true inside the shape.
    """
    return Maze._of(call(_native.generate, *flags_and_mask("generate", options)), [])


@lists_options("open")
def open(
    source: _types.File | bytes | IO[bytes] | IO[str], **options: Unpack[_types.Reading]
) -> Maze:
    """Gives the maze of an ID, a file's name, an open file, bytes or lines of text.

    A file may be text, an array, a map, a spreadsheet, a graph or a picture. Its
    kind is told from its content, and each option overrides a guess. A reading
    that is not sure gives a HedgerowWarning.
    """
    given = flags("open", options)
    if isinstance(source, os.PathLike) or (isinstance(source, str) and "\n" not in source.strip()):
        return Maze._read(*with_messages(_native.open, file_name(source), given))
    content = source.read() if hasattr(source, "read") else source
    if isinstance(content, str):
        content = content.encode()
    if not isinstance(content, (bytes, bytearray, memoryview)):
        raise TypeError(
            "open takes an ID, a file, bytes or text, "
            f"not {type(source).__name__}; Maze.from_numpy takes an array"
        )
    return Maze._read(*with_messages(_native.read, bytes(content), given))
