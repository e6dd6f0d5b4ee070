"""Refusing a query parameter that a route does not take, which the framework would ignore."""

from collections.abc import Iterator
from typing import get_origin

from fastapi import Request
from fastapi.dependencies.models import Dependant

from insurance.errors import Refusal

# A provider may add parameters of its own, and OAuth says to ignore them.
_OPEN = "/desk/sign-on/callback"


async def refuse_unknown(request: Request) -> None:
    """A desk form is let be, since a browser posts it to its page's address, query and all."""
    path, given = request.scope["path"], request.query_params
    if not given or path == _OPEN or (request.method == "POST" and path.startswith("/desk")):
        return
    known = dict(_parameters(request.scope["route"].dependant))
    for name in given:
        if name not in known:
            fix = f"Use only {', '.join(sorted(known))}." if known else "This address takes none."
            raise Refusal(f"There is no query parameter {name[:80]!r}.", fix)
        if len(given.getlist(name)) > 1 and not known[name]:
            raise Refusal(f"The query parameter {name!r} is given twice.", "Give it once.")


def _parameters(route: Dependant) -> Iterator[tuple[str, bool]]:
    """Each one's name, and whether it takes several values."""
    for field in route.query_params:
        yield field.alias, get_origin(field.field_info.annotation) is list
    for dependency in route.dependencies:
        yield from _parameters(dependency)
