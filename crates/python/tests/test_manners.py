"""Bad input, threads, Ctrl-C, types, and the manual."""

import importlib.metadata
import random
import re
import signal
import subprocess
import sys
import warnings
from pathlib import Path

import hedgerow
import networkx
import numpy as np
import pytest
from conftest import ROOT
from hedgerow import Maze, _options, _types, dataset, generate

SMALL = generate(size=4, seed=1)

REFUSALS = [
    (lambda: generate(sise=3), TypeError, "did you mean size"),
    (lambda: generate(cat="no"), TypeError, "True or False"),
    (lambda: generate(size=True), TypeError, "size cannot be True"),
    (lambda: generate(size=(0, 3)), ValueError, "'0x3' for 'size': give WIDTH"),
    (lambda: generate(size=10**5), ValueError, "size 32768 is the largest"),
    (lambda: generate(algorithm="wilsen"), ValueError, "backtracker"),
    (lambda: generate(seed=-1), ValueError, "from 0 to"),
    (lambda: generate(newest=0.5), ValueError, 'add algorithm="growing-tree"'),
    (lambda: generate(mask=np.zeros((3, 3))), ValueError, "mask"),
    (lambda: hedgerow.open("no/such.png"), FileNotFoundError, "no/such.png"),
    (lambda: hedgerow.open("."), IsADirectoryError, "folder"),
    (lambda: hedgerow.open("NOT-AN-ID"), ValueError, "neither a file nor"),
    (lambda: hedgerow.open(b""), ValueError, "empty"),
    (lambda: hedgerow.open(3), TypeError, "not int"),
    (lambda: Maze.from_numpy([0, 1]), ValueError, r"shape is \(2,\)"),
    (lambda: Maze.from_numpy([[0, 255]]), ValueError, r"\[0, 1\] is 255"),
    (lambda: Maze.from_numpy([[0, np.nan]]), ValueError, "is nan"),
    (lambda: Maze.from_numpy([[1, 1]]), ValueError, "place to stand"),
    (lambda: Maze.from_networkx(networkx.path_graph(3)), ValueError, "x and a y"),
    (lambda: SMALL.with_ends(start=(4, 0)), ValueError, "off the maze"),
    (lambda: SMALL.solve("jps"), ValueError, "tile map"),
    (lambda: SMALL.save("no/maze.svg"), FileNotFoundError, "folder does not exist"),
    (lambda: SMALL.save("maze.jpg"), ValueError, "no .jpg"),
    (lambda: SMALL.to_text("png"), ValueError, "to_bytes"),
    (lambda: SMALL.to_text(solution=generate().solve()), ValueError, "another maze"),
    (lambda: generate(shape="hex").to_numpy(), ValueError, "to_networkx"),
    (lambda: dataset(-1), ValueError, "0 or more"),
    (lambda: dataset(10**30), ValueError, "ends at maze"),
    (lambda: dataset(10**12, size=1000), MemoryError, "slices"),
    (lambda: dataset(3, locks=1), ValueError, "JSON lines"),
    (lambda: dataset(3, mask="animals"), ValueError, "one mask"),
    (lambda: dataset(3, first=3), ValueError, "seed"),
]


@pytest.mark.parametrize(("act", "kind", "cause"), REFUSALS)
def test_an_exception_names_the_cause(act, kind, cause):
    with pytest.raises(kind, match=cause) as caught:
        act()
    assert "--" not in str(caught.value)


@pytest.mark.filterwarnings("ignore::hedgerow.HedgerowWarning")
def test_odd_values_give_only_ordinary_exceptions():
    values = [0, 1, 2, -1, 0.5, 2**32, 2**70, 1e300, np.nan, True, (), (1,), (2, 3)]
    values += ["", "x", "\0", "\ud800", "迷", b"x", [[1]], np.eye(3), object()]
    calls = [
        ("generate", lambda **options: str(generate(**{"size": 4} | options).solve())),
        ("dataset", lambda **options: dataset(2, **{"size": 4, "seed": 1} | options)),
        ("open", lambda **options: hedgerow.open(SMALL.to_bytes("text"), **options)),
        ("solve", SMALL.solve),
        ("save", lambda **options: SMALL.to_bytes("svg", **options)),
    ]
    draw, accepted = random.Random(1), 0
    for group, act in calls:
        for name in _options.GROUPS[group]:
            for value in draw.sample(values, 8):
                try:
                    act(**{name: value})
                    accepted += 1
                except (TypeError, ValueError, OSError):
                    pass
    assert accepted > 50


SLOW_WORK = [
    "hedgerow.generate(size=(60000, 8), algorithm='aldous-broder')",
    "hedgerow.dataset(10**6, size=30, difficulty=5)",
    "hedgerow.save_dataset('set.jsonl', 10**12, size=30, difficulty=5)",
]


@pytest.mark.parametrize("work", SLOW_WORK)
def test_another_thread_runs_and_ctrl_c_ends_the_work(work):
    # The timer's thread needs the GIL to send the signal.
    script = f"""
import hedgerow, os, signal, threading, time
signal.signal(signal.SIGINT, signal.default_int_handler)
hedgerow.generate().save("first.txt")
threading.Timer(0.5, os.kill, [os.getpid(), signal.SIGINT]).start()
try:
    {work}
except KeyboardInterrupt:
    before = -1
    while time.process_time() - before > 0.02:
        before = time.process_time()
        time.sleep(0.3)
    print("idle", os.listdir())
"""
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, timeout=60, check=True
    )
    assert (done.stdout, done.stderr) == (b"idle ['first.txt']\n", b"")


def test_saving_sets_no_signal_handler():
    def caught():
        return re.search(r"SigCgt:.*", Path("/proc/self/status").read_text())[0]

    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    before = caught()
    SMALL.save("maze.svg")
    assert caught() == before
    assert not int(before.split()[1], 16) >> (signal.SIGTERM - 1) & 1


def test_memory_that_is_refused_is_a_memory_error():
    script = """
import hedgerow, resource
maze = hedgerow.generate(size=6000, algorithm="binary-tree")
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + (50 << 20), -1))
for act in (maze.to_numpy, lambda: hedgerow.generate(size=32768)):
    try:
        act()
    except MemoryError:
        print("refused")
"""
    assert subprocess.check_output([sys.executable, "-c", script]) == b"refused\n" * 2


@pytest.mark.parametrize(
    ("group", "typed"),
    [
        ("generate", _types.Recipe),
        ("dataset", _types.DatasetFile),
        ("open", _types.Reading),
        ("ends", _types.Ends),
        ("solve", _types.Search),
        ("save", _types.Output),
    ],
)
def test_every_flag_has_a_type(group, typed):
    parameters = {"solve": {"search"}, "save": {"format"}}.get(group, set())
    assert set(typed.__annotations__) == set(_options.GROUPS[group]) - parameters


def test_help_lists_the_options():
    assert "one_way: Passages that" in generate.__doc__
    assert "--" not in generate.__doc__ + Maze.save.__doc__ + dataset.__doc__


def test_the_package_needs_only_numpy_and_carries_its_notices():
    needs = importlib.metadata.requires("hedgerow")
    assert [it[:5] for it in needs if "extra" not in it] == ["numpy"]
    files = {file.name: file for file in importlib.metadata.files("hedgerow")}
    assert {"LICENSE-MIT", "LICENSE-APACHE", "py.typed"} <= set(files)
    notices = files["THIRD-PARTY-LICENSES"].read_text("utf-8")
    for owner in ("pyo3", "numpy", "damascene-fonts-inter", "epaint_default_fonts"):
        assert f"\n== {owner}: " in notices
    assert "SIL OPEN FONT LICENSE" in notices.upper()


@pytest.mark.parametrize("page", ["README.md", "docs/python.md", "crates/python/README.md"])
def test_the_examples_run(page):
    text = (ROOT / page).read_text("utf-8")
    blocks = re.findall(r"```python\n(.*?)```", text, re.DOTALL)
    assert blocks
    with warnings.catch_warnings():
        warnings.simplefilter("error", hedgerow.HedgerowWarning)
        exec("\n".join(blocks), {})  # noqa: S102
