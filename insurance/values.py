"""The base of every type that is stored or handed on."""

import hashlib
import json
from decimal import Decimal
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field
from pydantic_core import to_jsonable_python

Money = Annotated[
    Decimal,
    Field(ge=0, lt=10**10, decimal_places=2, allow_inf_nan=False),
    AfterValidator(lambda amount: abs(amount).quantize(Decimal("0.01"))),
]


class Value(BaseModel):
    """Immutable, and strict about its field names."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


def digest(*parts: object) -> str:
    """A SHA-256 of values. A field left at its default is left out, so adding one changes none."""
    plain = to_jsonable_python(
        [p.model_dump(exclude_defaults=True) if isinstance(p, Value) else p for p in parts]
    )
    return hashlib.sha256(json.dumps(plain, sort_keys=True).encode()).hexdigest()
