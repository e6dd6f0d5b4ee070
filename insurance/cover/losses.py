"""The things that a claim is for, as cover weighs them: one by one."""

from dataclasses import dataclass
from decimal import Decimal

from insurance.claim import Account
from insurance.findings import ItemFinding
from insurance.knowledge import Knowledge
from insurance.vocabulary import ItemKind, Product

# What a loss is taken to be when nothing says. Each is a reading, and they must agree.
_UNSTATED = {
    Product.HOME: (ItemKind.BUILDING, ItemKind.CONTENTS),
    Product.MOTOR: (ItemKind.VEHICLE,),
}


@dataclass(frozen=True)
class Loss:
    ref: int | ItemKind  # a listed item's index, or the kind of thing described
    kind: ItemKind
    firm: bool
    amount: Decimal | None = None
    description: str = ""


def readings_of_loss(known: Knowledge, account: Account, product: Product) -> list[list[Loss]]:
    """One list of losses or, where the kind of something is unstated, one for each kind."""
    found = known.all(ItemFinding)
    listed = {finding.index: finding for finding in found}
    contested = {f.index for f in found if f.item_kind is not listed[f.index].item_kind}
    described = {f.item_kind: f for f in found if f.index is None and f.claimed}.values()

    def reading(unstated: ItemKind) -> tuple[Loss, ...]:
        if account.items:
            return tuple(
                Loss(
                    index,
                    listed[index].item_kind if index in listed else unstated,
                    index in listed and listed[index].firm and index not in contested,
                    item.amount,
                    item.description,
                )
                for index, item in enumerate(account.items)
            )
        things = tuple(Loss(thing.item_kind, thing.item_kind, thing.firm) for thing in described)
        return things or (Loss(unstated, unstated, firm=False),)

    return [list(losses) for losses in dict.fromkeys(map(reading, _UNSTATED[product]))]
