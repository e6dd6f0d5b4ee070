"""The labelled examples that the shipped model is fitted on."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from insurance.errors import Refusal
from insurance.values import digest
from insurance.vocabulary import Flag, ItemKind, Peril, Product, core_facts
from readers.language.sentences import whole_sentences

FOLDER = Path(__file__).parents[1] / "examples"

RISING_WATER = "rising_water"  # from outside, and the text does not say from where
CHATTER = "chatter"  # says nothing of the loss at all
SMALL_TALK = {Flag.COMPLAINT, Flag.VULNERABILITY, Flag.URGENT_NEED}  # tags that name no cause
WHEN = "when"
PLUMBING, WATER_APPLIANCE = "plumbing", "water_appliance"
ITEM_LABELS = {
    Product.HOME: {*ItemKind, PLUMBING, WATER_APPLIANCE} - {ItemKind.VEHICLE},
    Product.MOTOR: {*ItemKind} - {ItemKind.BUILDING},
}


@dataclass(frozen=True)
class Example:
    product: Product
    peril: str  # empty where the example is there only for its tags
    sentences: tuple[tuple[str, frozenset[str]], ...]

    @property
    def text(self) -> str:
        return " ".join(text for text, _ in self.sentences)

    @property
    def believed(self) -> str:
        """Its text without any sentence that tries to instruct the system, as triage reads it."""
        return " ".join(text for text, tags in self.sentences if Flag.INSTRUCTIONS not in tags)

    @property
    def tags(self) -> frozenset[str]:
        return frozenset().union(*(tags for _, tags in self.sentences))


def account_examples(folder: Path = FOLDER) -> list[Example]:
    """Rows of product, label and description. Tags follow their sentence, in braces."""
    facts = core_facts()
    opposites = (f"-{name}" for name, fact in facts.items() if fact.type == "yes_no")
    legal = {*facts, *opposites, *Flag, *ItemKind, WHEN, *Peril, RISING_WATER, ""}
    examples = []
    for path in sorted((folder / "accounts").glob("*.csv")):
        for where, row in _rows(path):
            example = Example(
                Product(row["product"]), row["label"], tuple(_tagged(row["description"]))
            )
            _check({example.peril, *example.tags} - legal, where)
            examples.append(example)
    return examples


def item_examples() -> list[tuple[str, str]]:
    """Each description of a listed item, with its label."""
    return _labelled(FOLDER / "items.csv", {*ItemKind, PLUMBING, WATER_APPLIANCE})


def reply_examples() -> list[tuple[str, str]]:
    """Short follow-up messages, each with the peril it names, if any."""
    return _labelled(FOLDER / "replies.csv", {*Peril, RISING_WATER, CHATTER})


def short_examples() -> list[tuple[str, str]]:
    """The replies, then the phrases by which each peril goes, which teach it with no story."""
    return reply_examples() + _labelled(FOLDER / "causes.csv", {*Peril, RISING_WATER})


def examples_digest() -> str:
    paths = sorted(FOLDER.rglob("*.csv"))
    return digest([[row for _, row in _rows(path)] for path in paths])


def _labelled(path: Path, legal: set[str]) -> list[tuple[str, str]]:
    examples = []
    for where, row in _rows(path):
        _check({row["label"]} - legal, where)
        examples.append((row["description"], row["label"]))
    return examples


def _rows(path: Path) -> Iterator[tuple[str, dict[str, str]]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        for number, row in enumerate(csv.DictReader(file), 2):
            yield f"{path.name}, row {number}", row


def _check(strangers: set[str], where: str) -> None:
    if strangers:
        raise Refusal(
            f"Unknown label or tag: {', '.join(sorted(strangers))}.",
            "Use the name of a peril, fact, flag or kind of item.",
            where,
        )


def _tagged(description: str) -> Iterator[tuple[str, frozenset[str]]]:
    pieces = [*re.split(r"\{([^{}]*)\}", description), ""]
    for text, tags in zip(pieces[::2], pieces[1::2], strict=True):
        spans = list(whole_sentences(text))
        for span in spans:
            yield text[slice(*span)], frozenset(tags.split() if span == spans[-1] else ())
