"""Calling the compiled half, and passing on what it has to say."""

from __future__ import annotations

import os
import sys
import warnings
from collections.abc import Callable
from types import FrameType
from typing import ParamSpec, TypeVar

from ._options import in_python

Result = TypeVar("Result")
Arguments = ParamSpec("Arguments")


class HedgerowWarning(UserWarning):
    """A reading is not sure, or a result lacks something that was asked for."""


def warn(message: str) -> None:
    """Warns at the line that called into the package."""
    frame: FrameType | None = sys._getframe()
    level = 1
    while frame and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    warnings.warn(message, HedgerowWarning, stacklevel=level)


def with_messages(
    function: Callable[Arguments, tuple[Result, list[str]]],
    *args: Arguments.args,
    **kwargs: Arguments.kwargs,
) -> tuple[Result, list[str]]:
    try:
        result, messages = function(*args, **kwargs)
    except (ValueError, OSError, MemoryError) as error:
        if len(error.args) == 1:
            error.args = (in_python(str(error)),)
        raise
    return result, [in_python(message).strip() for message in messages]


def call(
    function: Callable[Arguments, tuple[Result, list[str]]],
    *args: Arguments.args,
    **kwargs: Arguments.kwargs,
) -> Result:
    result, messages = with_messages(function, *args, **kwargs)
    for message in messages:
        warn(message)
    return result


def file_name(path: str | os.PathLike[str]) -> str:
    """To Python, `-` is a file like any other."""
    name = os.fsdecode(path)
    return os.path.join(os.curdir, name) if name == "-" else name
