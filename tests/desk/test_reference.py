from pathlib import Path

from typer.main import get_command

from desk.cli import app
from state.casefile import Status
from state.settings import Settings

REFERENCE = (Path(__file__).parents[2] / "docs/commands.md").read_text("utf-8")


def commands(group, prefix=""):
    for name, command in getattr(group, "commands", {}).items():
        yield prefix + name, command
        yield from commands(command, f"{prefix}{name} ")


def test_every_command_is_in_the_reference_with_its_options():
    found = dict(commands(get_command(app)))
    assert {"run", "db stop"} <= set(found)
    for name, command in found.items():
        starts = (f"| `{name} ", f"| `{name}`")
        rows = "".join(line for line in REFERENCE.splitlines() if line.startswith(starts))
        assert rows, name
        for parameter in command.params:
            spellings = [o for o in parameter.opts + parameter.secondary_opts if o[0] == "-"]
            if spellings and spellings[0] not in ("--json", "--as", "--reason"):
                assert any(spelling in rows for spelling in spellings), (name, spellings)


def test_every_setting_and_status_is_in_the_reference():
    names = [f"CLAIMSDESK_{name.upper()}" for name in (*Settings.model_fields, "cache")]
    assert [name for name in (*names, *Status) if f"`{name}`" not in REFERENCE] == []
