"""The one exception that people are meant to read."""

from typing import Self

from pydantic import ValidationError


class Refusal(Exception):
    """Something was not done, for a cause that the person asking can mend."""

    def __init__(self, cause: str, fix: str, where: str = "") -> None:
        super().__init__(cause, fix, where)
        self.cause, self.fix, self.where = cause, fix, where

    def __str__(self) -> str:
        return f"{self.where}{': ' if self.where else ''}{self.cause} {self.fix}"

    def at(self, where: str) -> Self:
        """The same refusal, placed in a file or row."""
        return type(self)(self.cause, self.fix, ", ".join(filter(None, (where, self.where))))

    @classmethod
    def of(cls, error: ValidationError, fix: str) -> Self:
        """Name each field that failed validation, and why."""
        causes = []
        for problem in error.errors(include_input=False):
            field = ".".join(str(p + 1 if isinstance(p, int) else p) for p in problem["loc"])
            reason = problem["msg"].removeprefix("Value error, ").rstrip(".")
            if problem["type"] == "missing":
                causes.append(f"{field} is missing.")
            else:
                causes.append(f"{field}: {reason}." if field else f"{reason}.")
        return cls(" ".join(causes), fix)


class NotFound(Refusal):
    pass


class Forbidden(Refusal):
    """Somebody else could do it."""


class Outdated(Refusal):
    """The claim changed after the person last saw it."""
