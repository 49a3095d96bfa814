"""The options as a type checker sees them. A test holds them to the flags."""

from collections.abc import Sequence
from datetime import date
from os import PathLike
from typing import Any, TypedDict

from numpy.typing import NDArray

File = str | PathLike[str]
Position = tuple[int, ...]
# Pixels for a picture and millimetres for a board, or with a unit: "12cm".
Length = float | str


class Ends(TypedDict, total=False):
    start: Sequence[int] | str | None
    goal: Sequence[int] | str | None


class Recipe(Ends, total=False):
    size: int | tuple[int, int] | str | None
    shape: str | None
    floors: int | None
    room: int | None
    algorithm: str | None
    seed: int | None
    braid: float | None
    weave: float | None
    terrain: float | None
    newest: float | None
    mask: File | Sequence[str] | NDArray[Any] | None
    mask_text: str | None
    mask_font: File | Sequence[File] | None
    reveal: File | bool | NDArray[Any] | None
    spell: str | None
    sums: str | None
    ends: str | None
    daily: date | str | bool | None
    daily_puzzle: date | str | bool | None
    fog: bool
    contest: bool
    cheeses: int | None
    locks: int | None
    one_way: int | None
    portals: int | None
    ice: float | None
    cat: bool
    difficulty: int | None


class Dataset(Recipe, total=False):
    first: int | None
    moves: int | tuple[int, int | None] | range | str | None
    unique: bool
    threads: int | None


class DatasetFile(Dataset, total=False):
    format: str | None


class Reading(Ends, total=False):
    ignore_marks: bool
    read_as: str | None
    wall: str | int | None
    tile_width: int | None
    lines: tuple[int, int] | str | None
    pick: int | None
    encoding: str | None
    wall_shade: str | None
    pixels: bool


class Search(TypedDict, total=False):
    diagonal: bool
    heuristic: str | None
    weight: float | None


class Output(TypedDict, total=False):
    width: Length | None
    height: Length | None
    cell: Length | None
    paper: str | None
    one_pixel: bool
    dpi: float | None
    heat_map: bool
    show_id: bool
    title: str | None
    font: File | Sequence[File] | None
    language: str | None
    theme: str | None
    world: str | None
    line_art: bool
    wall_style: str | None
    thickness: float | None
    wall_colour: str | None
    path_colour: str | None
    background: str | None
    transparent: bool
    marks: str | None
    start_mark: File | None
    goal_mark: File | None
    stepped: bool
    marble: Length | None
    board: Length | None
    board_wall: Length | None
    wall_height: Length | None
    base: Length | None
    cut: str | None
    kerf: Length | None
    open_doors: bool
