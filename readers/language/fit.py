"""Fit the shipped model on the examples, and print how it did on the rows each fold held out."""

from collections.abc import Sequence

import numpy as np

from insurance.vocabulary import Flag, ItemKind, Peril, Product
from readers.language.examples import (
    WHEN,
    Example,
    account_examples,
    examples_digest,
    item_examples,
)
from readers.language.model import WEIGHTS, Model
from readers.language.statements import FLAG_RAISED, STATED
from readers.language.training import FOLDS, Fitted, fit_choice, fit_tags

# A lone sentence that is only about these names no cause, so it teaches what chatter looks like.
_NO_CAUSE = {
    Flag.COMPLAINT, Flag.VULNERABILITY, Flag.URGENT_NEED, Flag.INSTRUCTIONS, "unoccupied_days",
    "prior_cover", "-prior_cover", "just_bought", "-just_bought",
}  # fmt: skip


def main() -> None:
    examples = account_examples()
    scopes = {product: _scope(examples, product) for product in Product}
    claims = [example for example in examples if example.peril]
    chatter = [e for e in examples if not e.peril and e.tags <= _NO_CAUSE]
    print(f"{FOLDS}-fold cross-validation, an example's sentences held out together\n")

    perils = fit_choice(
        [_without_instructions(example) for example in claims + chatter],
        [example.peril or Peril.UNKNOWN.value for example in claims + chatter],
        [scopes[example.product] for example in claims + chatter],
    )
    _print_choice("Peril", perils, len(claims))

    descriptions, kinds = zip(*item_examples(), strict=True)
    items = fit_choice(descriptions, kinds)
    _print_choice("Listed item", items, len(kinds))

    rows = [(text, tags, n) for n, e in enumerate(examples) for text, tags in e.sentences]
    texts, truths, groups = zip(*rows, strict=True)
    tags = fit_tags(texts, truths, groups)
    _print_tags(tags, [examples[n] for n in groups], groups, scopes)

    model = Model(perils.classifier, tags.classifier, items.classifier, scopes, examples_digest())
    model.save(WEIGHTS)
    print(f"\nWrote {WEIGHTS.name}, {WEIGHTS.stat().st_size / 1e6:.1f} MB")


def _scope(examples: Sequence[Example], product: Product) -> frozenset[str]:
    """What a product's claims can be about. A stray tag or two does not widen it."""
    names = [
        name.removeprefix("-")
        for example in examples
        if example.product == product
        for name in (example.peril, *example.tags)
    ]
    usual = {name for name in set(names) if name and names.count(name) >= 3}
    return frozenset({*usual, *map(str, Flag), Peril.UNKNOWN.value, WHEN})


def _without_instructions(example: Example) -> str:
    kept = [text for text, tags in example.sentences if Flag.INSTRUCTIONS not in tags]
    return " ".join(kept or (text for text, _ in example.sentences))


def _share(part: int, whole: int) -> str:
    return f"{part / whole:.1%} of {whole}" if whole else "none"


def _print_choice(title: str, fitted: Fitted, rows: int) -> None:
    chances, truths = fitted.chances[:rows], fitted.truths[:rows]
    right = chances.argmax(axis=1) == truths.argmax(axis=1)
    firm = chances.max(axis=1) >= fitted.classifier.firm
    print(
        f"{title}: right in {_share(right.sum(), rows)}; "
        f"when firm (from {fitted.classifier.firm:.2f}), in {_share(right[firm].sum(), firm.sum())}"
    )


def _print_tags(
    fitted: Fitted,
    owners: Sequence[Example],
    groups: Sequence[int],
    scopes: dict[Product, frozenset[str]],
) -> None:
    """By example, as a claim is read: a tag is found if any of its sentences raises it."""
    labels = fitted.classifier.labels
    in_scope = [[tag.removeprefix("-") in scopes[e.product] for tag in labels] for e in owners]
    starts = np.unique(groups, return_index=True)[1]
    chances = np.maximum.reduceat(fitted.chances * in_scope, starts)
    truths = np.maximum.reduceat(fitted.truths, starts)
    flags = np.isin(labels, list(Flag))
    kinds = np.isin(labels, list(ItemKind))
    found = chances >= np.where(flags, FLAG_RAISED, STATED)
    firm = chances >= fitted.classifier.firm

    print(f"\nTags of {len(owners)} sentences, firm from {fitted.classifier.firm:.2f}")
    print(f"{'':26}{'found':>16}{'right if found':>16}{'right if firm':>16}")
    totals = {"all flags": flags, "all kinds": kinds}
    totals["all facts"] = ~flags & ~kinds & (np.array(labels) != WHEN)
    for name, columns in ({tag: np.array(labels) == tag for tag in labels} | totals).items():
        true, read, sure = truths[:, columns], found[:, columns], firm[:, columns]
        shares = [(true & read, true), (true & read, read), (true & sure, sure)]
        print(f"{name:26}" + "".join(f"{_share(a.sum(), b.sum()):>16}" for a, b in shares))
    false_flags = (found & ~truths)[:, flags].any(axis=1)
    print(f"Examples with a false flag: {_share(false_flags.sum(), len(starts))}")


if __name__ == "__main__":
    main()
