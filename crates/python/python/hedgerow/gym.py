"""A Gymnasium environment, which importing this registers as hedgerow/Maze-v0."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from . import _native, _types
from ._call import with_messages
from ._maze import Maze, generate
from ._maze import open as open_maze

try:
    import gymnasium
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "hedgerow.gym needs Gymnasium: pip install gymnasium", name=error.name
    ) from error

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["MazeEnv"]

Planes = NDArray[np.uint8]
# The highest number on a plane: that of the last pair of portals.
HIGHEST = 64


class MazeEnv(gymnasium.Env[Planes, np.int64]):
    """The mouse in a maze of any shape, under a puzzle's rules.

    With the options of `generate`, each reset makes a new maze. With `seed`, a
    day's maze or `maze` (a Maze, an ID or a file), all episodes have the same.

    An action is an index into `actions`. One that the walls or rules forbid
    leaves all as it was, and `info["action_mask"]` has 0 for it. An observation
    is uint8 [plane, row, column], whose planes `planes` names. Floors lie one
    below another.

    Each action earns `step_reward` times the cost of the ground that it enters.
    Winning adds 1, and being caught takes 1 away. Either ends the episode.
    """

    metadata = {"render_modes": ["rgb_array"], "render_fps": 8}  # noqa: RUF012

    def __init__(
        self,
        maze: Maze | _types.File | None = None,
        *,
        step_reward: float = -0.01,
        render_mode: str | None = None,
        **options: Unpack[_types.Recipe],
    ) -> None:
        if render_mode not in (None, "rgb_array"):
            raise ValueError(f'render_mode is "rgb_array" or None, not {render_mode!r}')
        if maze is not None and options:
            raise TypeError(f"a maze that is given takes no {', '.join(options)}")
        self.step_reward, self.render_mode = step_reward, render_mode
        self._options = options
        is_daily = options.get("daily") or options.get("daily_puzzle")
        self._varies = maze is None and options.get("seed") is None and not is_daily
        if maze is None:
            maze = self._generate(0) if self._varies else generate(**options)
        self._enter(maze if isinstance(maze, Maze) else open_maze(maze))
        self.actions, self.planes = self._walk.actions(), self._walk.planes()
        shape = self._walk.observe().shape
        self.observation_space = gymnasium.spaces.Box(0, HIGHEST, shape, np.uint8)
        self.action_space = gymnasium.spaces.Discrete(len(self.actions))

    def _generate(self, seed: int) -> Maze:
        options = self._options.copy()
        options["seed"] = seed
        return generate(**options)

    def _enter(self, maze: Maze) -> None:
        self.maze, self._walk = maze, _native.Walk(maze._native)
        self._taken: list[int] = []

    def _info(self) -> dict[str, Any]:
        mask = np.array(self._walk.allowed(), np.int8)
        return {"action_mask": mask, "is_success": self._walk.is_won()}

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Planes, dict[str, Any]]:
        """Starts an episode. The same seed gives the same mazes from here on."""
        super().reset(seed=seed)
        if self._varies:
            self.maze = self._generate(int(self.np_random.integers(2**63)))
        self._enter(self.maze)
        planes = self._walk.observe()
        if planes.shape != self.observation_space.shape:
            raise ValueError("these options give mazes of several sizes; give a size")
        return planes, self._info()

    def step(self, action: np.int64 | int) -> tuple[Planes, float, bool, bool, dict[str, Any]]:
        """Takes one action. Nothing is truncated but by `max_episode_steps`."""
        if not 0 <= action < len(self.actions) or action != int(action):
            raise ValueError(f"an action is an index into {self.actions}, not {action}")
        cost = self._walk.take(int(action))
        won, caught = self._walk.is_won(), self._walk.is_caught()
        reward = self.step_reward * (cost or 1)
        if cost is not None:
            self._taken.append(int(action))
            reward += won - caught
        return self._walk.observe(), reward, won or caught, False, self._info()

    def _replay(self) -> tuple[_native.Walk, list[int]]:
        walk = _native.Walk(self.maze._native)
        places = [walk.place()]
        for action in self._taken:
            walk.take(action)
            places.append(walk.place())
        return walk, places

    def render(self) -> Any:
        """The maze with the way taken so far, as uint8 [row, column, colour]."""
        if self.render_mode is None:
            return None
        places = np.array(self._replay()[1], np.uint32)
        flags = ["--format=png", "--theme=light"]
        png, _ = with_messages(self.maze._native.write, None, flags, places)
        return _native.Walk.decode(png)

    def __getstate__(self) -> dict[str, Any]:
        return {name: it for name, it in vars(self).items() if name != "_walk"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._walk = self._replay()[0]


gymnasium.register("hedgerow/Maze-v0", "hedgerow.gym:MazeEnv")
