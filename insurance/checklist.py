"""What evidence a claim needs, and what serves for each need."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files

import yaml

from insurance.values import Value
from insurance.vocabulary import DocumentClass, Name, Peril


class Need(Value):
    perils: tuple[Peril, ...]
    met_by: tuple[DocumentClass, ...]
    or_reference: Name | None = None
    name: str
    why: str
    instead: str
    mentions: tuple[str, ...]


@cache
def checklist() -> Mapping[str, Need]:
    listed = yaml.safe_load(files("insurance").joinpath("checklist.yaml").read_bytes())
    return {name: Need.model_validate(need) for name, need in listed.items()}
