"""The kind of each thing claimed."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence

from insurance.claim import Item
from insurance.findings import Citation, ItemFinding
from insurance.vocabulary import ItemKind, Peril, Product
from readers.language.classifier import Classifier
from readers.language.encoder import Scores
from readers.language.examples import ITEM_KINDS, ITEM_LABELS, PLUMBING, WATER_APPLIANCE
from readers.language.sentences import clauses
from readers.language.statements import STATED, Statement
from readers.language.terms import words

_BROAD = (ItemKind.BUILDING, ItemKind.CONTENTS, ItemKind.VEHICLE)
_SUSPECTED, _FAINT, _BEYOND_DOUBT = 0.3, 0.1, 0.95
_SHARE = 0.75  # the encoder's say, since it alone sees an item with its account
_LEAKED = re.compile(
    r"\b(?:leak|burst|split|crack|ruptur|overflow|fail|drip|weep|seep|spray|gush|blew|blown|broke"
    r"|let go|gave way|came (?:off|loose|away)|(?:rust|corrod)ed|dump|emptied)\w*",
    re.IGNORECASE,
)
_THAT_LEAKED = re.compile(r"\b(?:that|which) (?:leaked|burst|ruptured|overflowed)\b", re.IGNORECASE)
_BURST = re.compile(r"\b(?:burst|split|ruptured|leaking)\b", re.IGNORECASE)
_CAME_FROM = re.compile(
    r"\b(?:from|out of|(?:leak|hole|crack|split) (?:in|on|at))\b", re.IGNORECASE
)
_WHERE = re.compile(r"\b(?:under|behind|near|beside|next to|above|below)\b", re.IGNORECASE)
_FITTINGS = frozenset({"hose", "pipe", "tap", "valve", "fitting", "connection"})
_PROBABLY = 0.6
_OUR_OWN = re.compile(r"\b(?:my|our|own|mine|insured)\b", re.IGNORECASE)
_LIKELIER = 20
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
    encoded: Sequence[Scores],
    statements: Sequence[Statement],
    classifier: Classifier,
    product: Product | None,
    peril: Peril,
) -> Iterator[ItemFinding]:
    leaked = _what_leaked(statements) if peril == Peril.ESCAPE_OF_LIQUID else None
    among = ITEM_LABELS[product] if product else None
    for index, item in enumerate(items):
        chances = dict.fromkeys(ItemKind, 0.0)
        labels = classifier.choose(item.description, among)
        for label, chance in labels.items():
            chances[_kind(label, product)] += chance
        by_name, chances = chances, _with_encoder(chances, encoded[index])
        doubted = by_name[max(chances, key=chances.__getitem__)] < _SUSPECTED
        if product is Product.MOTOR:  # where what is not the car has a limit or no cover at all
            doubted = chances[ItemKind.CONTENTS] >= STATED and by_name[ItemKind.VEHICLE] >= _FAINT
        holds_water = sum(labels.get(label, 0) for label in ITEM_KINDS) >= STATED
        if leaked is not None and (holds_water or _THAT_LEAKED.search(item.description)):
            source = _chance_it_leaked(labels, item.description, leaked)
            chances = {kind: chance * (1 - source) for kind, chance in chances.items()}
            chances[ItemKind.LEAK_SOURCE] = source
        if peril is Peril.LIABILITY and not _OUR_OWN.search(item.description):
            chances = _as_anothers(chances)
        kind = max(chances, key=chances.__getitem__)
        yield ItemFinding(
            index=index,
            item_kind=kind,
            firm=chances[kind] >= (_BEYOND_DOUBT if doubted else classifier.firm),
            citations=(Citation(source="form", ref=f"items.{index}"),),
        )


def read_described_items(
    statements: Sequence[Statement], kinds: Sequence[ItemKind], tags: Classifier
) -> Iterator[ItemFinding]:
    """None is firm if something broader may have been lost too: the list may not be the whole."""
    stated = {kind: [s for s in statements if s.chance(kind) >= STATED] for kind in kinds}
    unstated = [kind for kind in _BROAD if kind in kinds and not stated[kind]]
    sure = {kind: any(s.chance(kind) >= tags.firm for s in stated[kind]) for kind in kinds}
    settled = (
        any(sure.values())
        # It is not settled if it may hold too much: that would turn no cover into part cover.
        and all(sure[kind] for kind in _BROAD if stated.get(kind))
        and not _suspected(unstated, statements, tags)
    )
    for kind, saying in stated.items():
        if saying:
            firm = sure[kind] and settled
            if kind == ItemKind.JEWELLERY:  # its limit is for each piece, and the amount is a total
                firm = firm and _one_piece(" ".join(s.text for s in saying))
            yield ItemFinding(
                item_kind=kind, firm=firm, citations=tuple(s.citation for s in saying)
            )


def _suspected(
    kinds: Sequence[ItemKind], statements: Sequence[Statement], tags: Classifier
) -> bool:
    """By clause, because in "the roof and the fence" the rarer word drowns the other."""
    parts = [s.text[slice(*span)] for s in statements for span in clauses(s.text)] if kinds else []
    return any(chances[kind] >= _SUSPECTED for chances in map(tags.tag, parts) for kind in kinds)


def _with_encoder(chances: Mapping[ItemKind, float], scores: Scores) -> dict[ItemKind, float]:
    """Whether it is the thing that leaked is weighed afterwards, from the account's words."""
    odds = {k: c ** (1 - _SHARE) * math.exp(_SHARE * scores[k]) for k, c in chances.items()}
    return {kind: each / sum(odds.values()) for kind, each in odds.items()}


def _as_anothers(chances: Mapping[ItemKind, float]) -> dict[ItemKind, float]:
    """A bonnet reads as the insured car's, but in a liability claim it is the other driver's."""
    odds = {**chances, ItemKind.OTHERS_PROPERTY: chances[ItemKind.OTHERS_PROPERTY] * _LIKELIER}
    return {kind: each / sum(odds.values()) for kind, each in odds.items()}


def _kind(label: str, product: Product | None) -> ItemKind:
    kind = ITEM_KINDS.get(label) or ItemKind(label)
    if product == Product.MOTOR and kind == ItemKind.FENCE:  # it is what the car hit
        return ItemKind.OTHERS_PROPERTY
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
                named |= _names(_WHERE.split(clause[: leak.start()])[0])
                if leak[0].casefold() in ("burst", "leaking", "split", "cracked", "failed"):
                    named |= _names(" ".join(clause[leak.end() :].split()[:2]))
            if origin := _CAME_FROM.search(clause):
                named |= _names(" ".join(clause[origin.end() :].split()[:5]))
    return named


def _names(text: str) -> set[str]:
    return {w.removesuffix("s") for w in words(text) if len(w) > 2 and w not in _NAMES_NOTHING}


def _chance_it_leaked(labels: Mapping[str, float], description: str, leaked: set[str]) -> float:
    names = _names(description)
    if _THAT_LEAKED.search(description) or _BURST.search(description):
        return 1
    if names & leaked:
        # "The dishwasher hose split" leaves open whether the dishwasher itself leaked.
        return _PROBABLY if leaked & _FITTINGS and not names & _FITTINGS else 1
    # Water seldom harms plumbing, so plumbing that is claimed is probably what failed.
    return _PROBABLY if labels[PLUMBING] > labels[WATER_APPLIANCE] else 0
