"""Keyword arguments as the command line's flags, and its messages as Python's."""

from __future__ import annotations

import difflib
import inspect
import os
import re
import textwrap
from collections.abc import Callable, Mapping
from datetime import date
from numbers import Real
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from . import _native

Function = TypeVar("Function", bound=Callable[..., Any])
Bitmap = tuple[int, int, bytes]

RENAMED = {"from": "start", "to": "goal"}
ALIASES = {**RENAMED, "from_": "start", "wall_color": "wall_colour", "path_color": "path_colour"}
# What joins the items of a tuple, where that is not a comma.
JOINERS = {"size": "x", "moves": "-", "lines": "-"}


class Option(NamedTuple):
    flag: str
    fewest_values: int
    most_values: int
    help: str
    choices: list[str]


def keyword(flag: str) -> str:
    return RENAMED.get(flag, flag.replace("-", "_"))


GROUPS = {
    group: {keyword(row[0]): Option(*row) for row in rows if row[0] != "output"}
    for group, rows in _native.describe().items()
}
BY_FLAG = {it.flag: it for group in GROUPS.values() for it in group.values()}

ALGORITHMS = tuple(GROUPS["generate"]["algorithm"].choices)
SHAPES = tuple(GROUPS["generate"]["shape"].choices)
SEARCHES = tuple(GROUPS["solve"]["search"].choices)
FORMATS = tuple(GROUPS["save"]["format"].choices)


def text_of(name: str, value: object) -> str:
    if isinstance(value, (str, os.PathLike)):
        return os.fsdecode(value)
    if isinstance(value, (Real, date)) and not isinstance(value, bool):
        return str(value)
    raise TypeError(f"{name} cannot be {value!r}")


def flags_of(name: str, option: Option, value: object) -> list[str]:
    flag = f"--{option.flag}"
    if option.fewest_values == 0 and isinstance(value, (bool, np.bool_)):
        return [flag] if value else []
    if option.most_values == 0:
        raise TypeError(f"{name} must be True or False, not {value!r}")
    if name == "moves" and isinstance(value, range) and value.step == 1:
        value = (value.start, value.stop - 1)
    if isinstance(value, np.ndarray) and value.ndim <= 1:
        value = value.tolist()
    items = value if isinstance(value, (tuple, list)) else [value]
    texts = ["" if item is None else text_of(name, item) for item in items]
    if option.most_values > 1:
        return [f"{flag}={text}" for text in texts]
    return [f"{flag}={JOINERS.get(name, ',').join(texts)}"]


def flags(group: str, options: Mapping[str, object]) -> list[str]:
    known, found = GROUPS[group], []
    for given, value in options.items():
        name = ALIASES.get(given, given)
        if name not in known:
            near = difflib.get_close_matches(name, known, n=1)
            hint = f"did you mean {near[0]}?" if near else f"use {', '.join(known)}"
            raise TypeError(f"there is no option {given!r} here; {hint}")
        if value is not None:
            found += flags_of(name, known[name], value)
    return found


def bitmap(name: str, values: ArrayLike) -> Bitmap:
    array = np.asarray(values)
    if array.ndim != 2 or not 0 < array.size < 2**32:
        raise ValueError(
            f"{name} must have rows and columns, from 1 to 2**30 items in all, "
            f"but its shape is {array.shape}"
        )
    if array.dtype.kind not in "biuf":
        raise TypeError(f"{name} must hold numbers or booleans, not {array.dtype}")
    is_set = array == 1
    if np.count_nonzero(is_set) != np.count_nonzero(array):
        row, column = np.argwhere(~is_set & (array != 0))[0]
        raise ValueError(
            f"{name} must hold only 0 and 1, but [{row}, {column}] is {array[row, column]}"
        )
    return (array.shape[0], array.shape[1], is_set.tobytes())


def flags_and_mask(group: str, options: Mapping[str, object]) -> tuple[list[str], Bitmap | None]:
    """No flag can hold an array, so one that is a mask goes beside them."""
    for name, rest in (("mask", None), ("reveal", True)):
        value = options.get(name)
        if isinstance(value, np.ndarray) and value.dtype.kind != "U":
            return flags(group, {**options, name: rest}), bitmap(name, value)
    return flags(group, options), None


def in_python(message: str) -> str:
    """`--size 30` as `size=30`, and `-o maze.svg` as `save("maze.svg")`."""

    def reword(found: re.Match[str]) -> str:
        flag, word = found["flag"], found["word"]
        if flag not in BY_FLAG:
            return found[0]
        option, name = BY_FLAG[flag], keyword(flag)
        if word in option.choices:
            return f'{name}="{word}"'
        if word and option.most_values and not word[0].islower():
            return f"{name}={word}" if word.isdigit() else f'{name}="{word}"'
        return f"{name} {word}" if word else name

    flag = r"(?<![\w/-])--(?P<flag>[a-z]+(-[a-z]+)*)( \[?<[^>]*>\]?)?"
    message = re.sub(rf"{flag}( (?P<word>\w+([-,|]\w+)*))?", reword, message)
    return re.sub(r"(?<!\S)-o (\w+\.\w+)", r'save("\1")', message)


def lists_options(group: str) -> Callable[[Function], Function]:
    """Adds the help of each option to a docstring."""

    def entry(name: str, option: Option) -> str:
        text = " ".join(in_python(option.help).split())
        if option.choices and option.most_values:
            text += f". One of {', '.join(option.choices)}"
        return textwrap.fill(f"    {name}: {text}", 76, subsequent_indent=" " * 8)

    def extend(function: Function) -> Function:
        entries = "\n".join(entry(*item) for item in GROUPS[group].items())
        function.__doc__ = f"{inspect.getdoc(function)}\n\nOptions:\n{entries}"
        return function

    return extend
