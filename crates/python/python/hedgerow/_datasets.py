"""Solved mazes by the million."""

from __future__ import annotations

import operator
from typing import TYPE_CHECKING, Any

from numpy.typing import NDArray

from . import _native, _types
from ._call import call, file_name
from ._options import flags_and_mask, lists_options

if TYPE_CHECKING:
    from typing_extensions import Unpack


def checked(count: int) -> int:
    if operator.index(count) < 0:
        raise ValueError(f"count must be 0 or more, not {count}")
    return min(operator.index(count), 2**64 - 1)


@lists_options("dataset")
def dataset(count: int, **options: Unpack[_types.Dataset]) -> dict[str, NDArray[Any]]:
    """Makes `count` solved mazes of squares, as arrays.

    Maze i depends only on the options, the seed and i, so `first` makes any
    slice alone, and the bytes are the same on any number of threads.

    Returns:
        connections: bool [n, 2, rows, columns]: open downward, and to the right
        start, goal: int32 [n, 2], as row and column
        paths: int32 [m, 2]; solution i is paths[offsets[i]:offsets[i + 1]]
        offsets: int64 [n + 1]
        seeds: uint64 [n], with which `generate` gives each maze
        costs: uint8 [n, rows, columns], if there is terrain
    """
    if "format" in options:
        raise TypeError("format is an option of save_dataset, which writes a file")
    arrays = call(_native.dataset, checked(count), *flags_and_mask("dataset", options))
    return {name: raw.view(dtype).reshape(shape) for name, dtype, shape, raw in arrays}


@lists_options("dataset")
def save_dataset(file: _types.File, count: int, **options: Unpack[_types.DatasetFile]) -> int:
    """Streams a `dataset` into a .npz or .jsonl file, and returns its seed.

    JSON lines hold any shape and rule. The file is written whole or not at all.
    """
    flags, mask = flags_and_mask("dataset", options)
    return call(_native.save_dataset, file_name(file), checked(count), flags, mask)
