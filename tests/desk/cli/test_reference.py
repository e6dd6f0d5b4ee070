from pathlib import Path

from operations.commands.catalogue import COMMANDS
from state.claims.casefile import Status
from state.settings import Settings
from tests.formats.offered import commands, spellings

DOCS = Path(__file__).parents[3] / "docs"
REFERENCE = (DOCS / "commands.md").read_text("utf-8")


def test_every_command_is_in_the_reference_with_its_options():
    found = dict(commands())
    assert {"run", "db stop"} <= set(found)
    for name, command in found.items():
        starts = (f"| `{name} ", f"| `{name}`")
        rows = "".join(line for line in REFERENCE.splitlines() if line.startswith(starts))
        assert rows, name
        for option in filter(None, map(spellings, command.params)):
            if option[0] not in ("--json", "--as", "--reason"):
                assert any(spelling in rows for spelling in option), (name, option)


def test_every_setting_and_status_is_in_the_reference():
    names = [f"CLAIMSDESK_{name.upper()}" for name in (*Settings.model_fields, "cache")]
    assert [name for name in (*names, *Status) if f"`{name}`" not in REFERENCE] == []


def test_every_action_is_on_the_api_page_with_its_fields():
    table = (DOCS / "api.md").read_text("utf-8").partition("## Actions")[2]
    rows = [line.split("|")[1:3] for line in table.splitlines() if line.startswith("|")]
    for name, command in COMMANDS.items():
        said = "".join(fields for names, fields in rows if f"`{name}`" in names)
        assert said, name
        for field in command.model_fields.keys() - {"reason", "version"}:
            assert f"`{field}`" in said, (name, field)
