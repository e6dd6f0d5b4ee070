"""A clause as a reviewer types it, and the way back from their typing to a clause."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import count, takewhile
from typing import Self

from pydantic import ValidationError
from starlette.datastructures import FormData

from insurance.errors import Refusal
from insurance.values import digest
from insurance.wording import Clause, Rule
from readers.spellings import money
from readers.text import storable
from state.wording_drafts import Draft

EFFECTS = {
    "covered": "Covered",
    "not_covered": "Not covered",
    "allowed": "This clause is no bar",
    "refer": "Refer to a person",
    "ask": "Ask the customer",
}

_PLAINER = {
    "a rule needs `then`, `limit`, `extra_excess` or `no_excess`": (
        "give it an effect, a limit or an excess, or remove it"
    ),
    "declare it under `facts`": "see the list of facts under the PDF",
}


@dataclass(frozen=True)
class TypedRule:
    """Blank, it is the place to add a rule."""

    verdict: str = "confirmed"  # or unconfirmed, or remove
    order: str = ""
    when: str = ""
    then: str = ""
    limit: str = ""
    per: str = "claim"
    extra_excess: str = ""
    quote: str = ""
    or_specified: bool = False
    no_excess: bool = False
    perils: tuple[str, ...] = ()
    items: tuple[str, ...] = ()

    @classmethod
    def of(cls, rule: Rule, order: int) -> Self:
        return cls(
            verdict="confirmed" if rule.confirmed else "unconfirmed",
            order=str(order),
            when=rule.when or "",
            then=rule.then or "",
            limit="" if rule.limit is None else str(rule.limit),
            per=rule.per,
            extra_excess="" if rule.extra_excess is None else str(rule.extra_excess),
            quote=rule.quote or "",
            or_specified=rule.or_specified,
            no_excess=rule.no_excess,
            perils=rule.perils,
            items=rule.items,
        )

    @classmethod
    def posted(cls, form: FormData, at: str) -> Self:
        return cls(
            verdict=typed(form, f"{at}:verdict"),
            order=typed(form, f"{at}:order"),
            when=typed(form, f"{at}:when"),
            then=typed(form, f"{at}:then"),
            limit=typed(form, f"{at}:limit"),
            per=typed(form, f"{at}:per") or "claim",
            extra_excess=typed(form, f"{at}:extra_excess"),
            quote=typed(form, f"{at}:quote"),
            or_specified=f"{at}:or_specified" in form,
            no_excess=f"{at}:no_excess" in form,
            perils=_ticked(form, f"{at}:perils"),
            items=_ticked(form, f"{at}:items"),
        )

    @property
    def is_blank(self) -> bool:
        return replace(self, verdict="confirmed", order="") == TypedRule()

    def rule(self, *, confirm: bool) -> Rule:
        stated = {name: getattr(self, name) or None for name in ("when", "then", "quote")}
        same = ("per", "or_specified", "no_excess", "perils", "items")
        return Rule.model_validate(
            stated
            | {name: getattr(self, name) for name in same}
            | {"limit": _amount(self.limit), "extra_excess": _amount(self.extra_excess)}
            | {"confirmed": confirm or self.verdict == "confirmed"}
        )


@dataclass(frozen=True)
class TypedClause:
    seen: str  # the digest of the clause that their page showed
    kind: str
    perils: tuple[str, ...]
    items: tuple[str, ...]
    rules: tuple[TypedRule, ...]  # the last is the place to add one

    @classmethod
    def of(cls, clause: Clause) -> Self:
        rules = [TypedRule.of(rule, order) for order, rule in enumerate(clause.rules, 1)]
        added = TypedRule(order=str(len(rules) + 1))
        return cls(digest(clause), clause.kind, clause.perils, clause.items, (*rules, added))

    @classmethod
    def posted(cls, form: FormData, id: str) -> Self:
        places = takewhile(lambda at: f"{at}:verdict" in form, (f"{id}:{n}" for n in count(1)))
        return cls(
            seen=typed(form, f"{id}:seen"),
            kind=typed(form, f"{id}:kind"),
            perils=_ticked(form, f"{id}:perils"),
            items=_ticked(form, f"{id}:items"),
            rules=tuple(TypedRule.posted(form, at) for at in places),
        )

    def clause(self, stored: Clause, draft: Draft, *, confirm: bool = False) -> Clause:
        """Its id, heading, text and page are the PDF's, and stay as they are."""
        ordered = sorted(self._rules(confirm), key=lambda pair: pair[0])
        changed = {"kind": self.kind, "perils": self.perils, "items": self.items}
        try:
            rules = [rule for _, rule in ordered]
            clause = Clause.model_validate(dict(stored) | changed | {"rules": rules})
            draft.holding(clause)
        except ValidationError as error:
            raise _refusal("", error) from None
        return clause

    def _rules(self, confirm: bool) -> Iterator[tuple[tuple[int, int], Rule]]:
        for number, rule in enumerate(self.rules, 1):
            if rule.verdict == "remove" or (rule.is_blank and number == len(self.rules)):
                continue
            try:
                if len(rule.order) > 4 or not (rule.order or "0").isdecimal():
                    raise ValueError("its order is a whole number, from 1")
                order = int(rule.order or number)
                # A rule that was given another's place goes before it if it moved up, else after.
                yield (order, order - number), rule.rule(confirm=confirm)
            except ValueError as error:
                raise _refusal(f"Rule {number}: ", error) from None


def typed(form: FormData, name: str) -> str:
    return storable(str(form.get(name, ""))).replace("\r\n", "\n").strip()


def _ticked(form: FormData, name: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(storable(str(value)) for value in form.getlist(name)))


def _amount(spelled: str) -> Decimal | None:
    return money(spelled) if spelled else None


def _refusal(place: str, error: ValueError) -> Refusal:
    cause = Refusal.of(error, "").cause if isinstance(error, ValidationError) else f"{error}."
    for written, plainer in _PLAINER.items():
        cause = cause.replace(written, plainer)
    cause = place + cause
    return Refusal(cause[0].upper() + cause[1:], "")
