"""Wording files, and the samples that ship with the product."""

from pathlib import Path

import yaml
from pydantic import ValidationError

from insurance.errors import Refusal
from insurance.wording import Wording

MAX_BYTES = 5_000_000

SAMPLES = Path(__file__).parent / "samples"

_FIX = "Mend it and try again; docs/wordings.md gives the format."


class _Loader(yaml.SafeLoader):
    """Reads every scalar as text, so that clause 4.10 stays 4.10, and loses no repeated key."""

    yaml_implicit_resolvers = {
        first: [(tag, form) for tag, form in resolvers if tag.endswith(":null")]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }

    def compose_node(self, parent: yaml.Node | None, index: yaml.Node | int | None) -> yaml.Node:
        if self.check_event(yaml.AliasEvent):  # a few aliases can unfold into gigabytes
            raise yaml.MarkedYAMLError(
                problem="aliases are not allowed", problem_mark=self.get_mark()
            )
        node = super().compose_node(parent, index)
        if isinstance(node, yaml.MappingNode):
            keys = [str(key.value) for key, _ in node.value]
            if len(set(keys)) < len(keys):
                raise yaml.MarkedYAMLError(
                    problem="a key appears twice", problem_mark=node.start_mark
                )
        return node


def read_wording(path: Path) -> Wording:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise Refusal("A wording file is at most 5 MB.", "Check the file's name.", path.name)
        return Wording.model_validate(yaml.load(path.read_bytes(), _Loader))
    except OSError as error:
        raise Refusal(f"{error.strerror}.", "Check the path.", str(path)) from None
    except (yaml.YAMLError, RecursionError) as error:
        cause = " ".join(str(error).replace('in "<byte string>", ', "at ").split())
        raise Refusal(f"This is not valid YAML: {cause}.", _FIX, path.name) from None
    except ValidationError as error:
        raise Refusal.of(error, _FIX).at(path.name) from None


def sample_wordings() -> list[Wording]:
    """Each wording before any supplement to it."""
    wordings = map(read_wording, sorted(SAMPLES.glob("*.yaml")))
    return sorted(wordings, key=lambda wording: wording.amends is not None)
