import json
import sys
from dataclasses import dataclass

import pytest

from desk.cli import perform
from tests.insurer import BURST_HOSE


@dataclass
class Ran:
    code: int
    out: str
    err: str

    @property
    def rows(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def environment(settings, monkeypatch):
    monkeypatch.setenv("CLAIMSDESK_HOME", str(settings.home))
    monkeypatch.setenv("CLAIMSDESK_DATABASE_URL", settings.database_url)
    for name in ("COLUMNS", "FORCE_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def cli(environment, capsys):
    """Runs a command in this process, and checks its exit code."""

    def run(*arguments, code=0):
        capsys.readouterr()
        with pytest.raises(SystemExit) as stopped:
            perform([str(argument) for argument in arguments])
        ran = Ran(stopped.value.code, *capsys.readouterr())
        assert ran.code == code, ran.err
        return ran

    return run


@pytest.fixture
def program():
    """The command line as a process of its own."""
    return [sys.executable, "-c", "from desk.cli import main; main()"]


@pytest.fixture
def claims(tmp_path):
    """Writes a line for each mapping: the burst hose, with those fields changed."""

    def write(*changes):
        path = tmp_path / "claims.jsonl"
        rows = (BURST_HOSE | {"claim_id": f"CL-{n}"} | c for n, c in enumerate(changes, 1))
        path.write_text("".join(json.dumps(row) + "\n" for row in rows))
        return path

    return write
