import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def program():
    """Runs the `hedgerow` program, and gives its standard output."""
    path = os.environ.get("HEDGEROW", ROOT / "target/debug/hedgerow")

    def run(line):
        command = [path, *line.split()]
        return subprocess.run(command, check=True, capture_output=True).stdout

    return run
