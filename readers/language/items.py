"""The kind of each thing claimed."""

import re
from collections.abc import Iterator, Sequence

from insurance.claim import Item
from insurance.findings import Citation, ItemFinding
from insurance.vocabulary import ItemKind, Peril, Product
from readers.language.classifier import Classifier
from readers.language.examples import PLUMBING, WATER_APPLIANCE
from readers.language.sentences import clauses
from readers.language.statements import STATED, Statement
from readers.language.terms import words

_OTHERWISE = {PLUMBING: ItemKind.BUILDING, WATER_APPLIANCE: ItemKind.CONTENTS}
_NOT_PART_OF_A_CAR = (ItemKind.BUILDING, ItemKind.FENCE)
_LEAKED = re.compile(
    r"\b(?:leak|burst|split|crack|ruptur|overflow|fail|drip|weep|seep|spray|gush|blew|blown|broke"
    r"|let go|gave way|came (?:off|loose|away)|(?:rust|corrod)ed|dump|emptied)\w*",
    re.IGNORECASE,
)
_CAME_FROM = re.compile(
    r"\b(?:from|out of|(?:leak|hole|crack|split) (?:in|on|at))\b", re.IGNORECASE
)
_NAMES_NOTHING = frozenset(
    {"the", "and", "for", "new", "water", "replace", "replacement", "repair", "kitchen", "laundry",
     "bathroom", "under", "with"}
)  # fmt: skip
_ONE_PIECE = re.compile(
    r"\b(?:ring|watch|necklace|bracelet|bangle|chain|pendant|brooch|locket)\b", re.IGNORECASE
)
_SEVERAL = re.compile(
    r"\b(?:jewel\w*|pieces|collection|(?:ring|necklace|bracelet|bangle|chain|pendant)s|watches"
    r"|brooches|earrings|cufflinks)\b",
    re.IGNORECASE,
)


def read_listed_items(
    items: Sequence[Item],
    statements: Sequence[Statement],
    classifier: Classifier,
    product: Product | None,
    peril: Peril,
) -> Iterator[ItemFinding]:
    leaked = _what_leaked(statements) if peril == Peril.ESCAPE_OF_LIQUID else None
    for index, item in enumerate(items):
        chances = dict.fromkeys(ItemKind, 0.0)
        for label, chance in classifier.choose(item.description).items():
            if label in _OTHERWISE and leaked is not None:
                source = _chance_it_leaked(label, item.description, leaked)
                chances[ItemKind.LEAK_SOURCE] += chance * source
                chance *= 1 - source
            chances[_kind(label, product)] += chance
        kind = max(chances, key=chances.__getitem__)
        yield ItemFinding(
            index=index,
            item_kind=kind,
            firm=chances[kind] >= classifier.firm,
            citations=(Citation(source="form", ref=f"items.{index}"),),
        )


def read_described_items(
    statements: Sequence[Statement], kinds: Sequence[ItemKind], firm: float
) -> Iterator[ItemFinding]:
    for kind in kinds:
        if saying := [s for s in statements if s.chance(kind) >= STATED]:
            sure = any(s.chance(kind) >= firm for s in saying)
            if kind == ItemKind.JEWELLERY:  # its limit is for each piece, and the amount is a total
                sure = sure and _one_piece(" ".join(s.text for s in saying))
            yield ItemFinding(
                item_kind=kind, firm=sure, citations=tuple(s.citation for s in saying)
            )


def _kind(label: str, product: Product | None) -> ItemKind:
    kind = _OTHERWISE.get(label) or ItemKind(label)
    if product == Product.MOTOR and kind in _NOT_PART_OF_A_CAR:
        # Panels, doors and glass are the car's; a fence in a motor claim is what the car hit.
        return ItemKind.VEHICLE if kind == ItemKind.BUILDING else ItemKind.OTHERS_PROPERTY
    return kind


def _one_piece(text: str) -> bool:
    return len(_ONE_PIECE.findall(text)) == 1 and not _SEVERAL.search(text)


def _what_leaked(statements: Sequence[Statement]) -> set[str]:
    """Words that may name it: those before a word for leaking, and those after "from"."""
    named: set[str] = set()
    for statement in statements:
        for span in clauses(statement.text):
            clause = statement.text[slice(*span)]
            if leak := _LEAKED.search(clause):
                named |= _names(clause[: leak.start()])
                if leak[0].casefold() in ("burst", "leaking", "split", "cracked", "failed"):
                    named |= _names(" ".join(clause[leak.end() :].split()[:2]))
            if origin := _CAME_FROM.search(clause):
                named |= _names(" ".join(clause[origin.end() :].split()[:5]))
    return named


def _names(text: str) -> set[str]:
    return {w.removesuffix("s") for w in words(text) if len(w) > 2 and w not in _NAMES_NOTHING}


def _chance_it_leaked(label: str, description: str, leaked: set[str]) -> float:
    """Water seldom harms plumbing, so plumbing that is claimed is probably what failed."""
    if _names(description) & leaked:
        return 1
    return 0.6 if label == PLUMBING else 0
