"""The environment passes Gymnasium's checker, and keeps the puzzles' rules."""

import copy

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from hedgerow.gym import MazeEnv

KINDS = [
    {"size": 5, "ends": "random", "terrain": 0.3},
    {"size": 4, "shape": "circle", "floors": 2},
    {"size": 6, "shape": "hex", "weave": 0.8},
    {"size": 7, "algorithm": "prim-tiles"},
    {"size": 5, "cat": True},
    {"size": 7, "locks": 1, "cheeses": 2},
    {"size": 7, "one_way": 2, "portals": 1},
    {"size": 7, "ice": 0.5},
]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("options", KINDS, ids=str)
def test_the_checker_passes(options):
    env = gymnasium.make("hedgerow/Maze-v0", render_mode="rgb_array", **options)
    check_env(env.unwrapped)


@pytest.mark.parametrize("options", KINDS, ids=str)
def test_the_fewest_steps_that_win_are_those_of_solve(options):
    env = MazeEnv(**options)
    planes, _ = env.reset(seed=1)
    fewest = env.maze.solve("bfs").moves
    seen, level, won = {planes.tobytes()}, [env], []
    while not any(won):
        before, level = level, []
        won.append(False)
        for action in range(len(env.actions)):
            for branch in map(copy.copy, before):
                branch._taken = list(branch._taken)
                planes, reward, ended, _, info = branch.step(action)
                assert (reward > 0) == info["is_success"]
                won[-1] |= info["is_success"]
                if not ended and planes.tobytes() not in seen:
                    seen.add(planes.tobytes())
                    level.append(branch)
        assert len(won) <= fewest
    assert len(won) == fewest


def test_the_planes_show_the_maze_and_walls_stop_the_mouse():
    env = MazeEnv("#####\n#S E#\n#####\n", step_reward=-0.25)
    planes, info = env.reset()
    shown = dict(zip(env.planes, planes, strict=True))
    assert np.argwhere(shown["mouse"]).tolist() == [[1, 1]]
    assert np.argwhere(shown["goal"]).tolist() == [[1, 3]]
    assert np.argwhere(shown["east"]).tolist() == [[1, 1], [1, 2]]
    assert info["action_mask"].tolist() == [0, 1, 0, 0]
    steps = [env.step(env.actions.index(way)) for way in ("north", "east", "east")]
    assert np.array_equal(steps[0][0], planes)
    assert [step[1:3] for step in steps] == [(-0.25, False)] * 2 + [(0.75, True)]
    with pytest.raises(ValueError, match="north"):
        env.step(4)
