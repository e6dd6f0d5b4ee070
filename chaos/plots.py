"""What customers and handlers do on a claim, and the share of the claims that each plot gets."""

import random
from dataclasses import dataclass
from enum import Enum, auto
from itertools import cycle, islice


class Act(Enum):
    LODGE = auto()
    INTERRUPT = auto()  # a follow-up that does not wait for the claim to stop
    FOLLOW_UP = auto()
    APPROVE = auto()
    APPROVE_NOTICE = auto()  # the letter that a clock drafts, once it has
    AWAIT_BATCH = auto()  # until a senior has released the event's letters
    ADVANCE = auto()
    SETTLE = auto()
    ACCEPT = auto()


@dataclass(frozen=True)
class Loss:
    description: str
    follow_up: str = ""
    quoted: bool = False  # the follow-up brings the glazier's quote
    days_ago: int = 1  # a loss before the policy's only term goes to a person


@dataclass(frozen=True)
class Plot:
    """Claims with the same plot must end the same, but for their ids and dates."""

    loss: Loss
    acts: tuple[Act, ...] = (Act.LODGE, Act.APPROVE)
    emailed: bool = False  # the customer writes to the mailbox
    postal: bool = False  # they have no email address, so their letters go to the folder
    age: int = 1  # days since the claim was received

    @property
    def in_event(self) -> bool:
        return Act.AWAIT_BATCH in self.acts

    @property
    def batched(self) -> bool:
        """A batch must release its letter, and no other plot's."""
        return self.acts[-1] is Act.AWAIT_BATCH


_REFERRED = Loss("A storm blew the shed roof off.", "It is still off.", days_ago=200)
_GLASS = Loss("A cricket ball hit the window and the glass shattered.", "Here is the quote.", True)
_HAIL = Loss("Hail dented the garage door and the gutters.", "The letterbox is dented as well.")
_HOSE = Loss("The flexi hose under the sink burst and flooded the kitchen.", "The plumber came.")
_STORM = (
    _HAIL,
    Loss("Hail cracked the solar panels and dented the carport."),
    Loss("A hailstorm dented the roof sheets and the fence."),
)
_LOSSES = (
    _REFERRED,
    _HOSE,
    Loss("Hail smashed the roof tiles and rain came in.", "The ceiling is stained as well."),
    Loss("Someone forced the back door and stole my laptop.", "The police number is E 8841 2207."),
    Loss("The river broke its banks and came through the house.", "The carpets are ruined."),
    Loss("Fire took the roof and we have nowhere to sleep.", "We are now with my sister."),
)
_FOLLOWED_UP = (
    (Act.LODGE, Act.INTERRUPT, Act.APPROVE),
    (Act.LODGE, Act.APPROVE, Act.FOLLOW_UP, Act.APPROVE),
    (Act.LODGE, Act.FOLLOW_UP, Act.APPROVE),
    (Act.LODGE, Act.INTERRUPT),
)
_PAID = (Act.APPROVE, Act.ADVANCE, Act.APPROVE, Act.SETTLE, Act.APPROVE, Act.ACCEPT)

SIMPLE = Plot(_HAIL)
REFERRED = Plot(_REFERRED)
ASKS_THE_MODEL = Plot(_HOSE)
POSTAL = Plot(_HAIL, postal=True)
EMAILED = Plot(_HAIL, emailed=True)
EMAILED_TWICE = Plot(_HAIL, _FOLLOWED_UP[2], emailed=True)
LATE = Plot(_HAIL, (Act.LODGE, Act.APPROVE_NOTICE, Act.APPROVE), age=150)
BATCHED = Plot(_HAIL, (Act.LODGE, Act.AWAIT_BATCH))

_ALONE = (Act.AWAIT_BATCH, Act.APPROVE)
_NOT_FOR_A_BATCH = (
    Plot(Loss("Hail smashed the roof. We have nowhere to sleep."), (Act.LODGE, *_ALONE)),
    Plot(Loss("Hail dented the gutters. I want to make a complaint."), (Act.LODGE, *_ALONE)),
    Plot(_GLASS, (Act.LODGE, Act.FOLLOW_UP, *_ALONE)),  # a decision
    Plot(_HAIL, (Act.LODGE, Act.APPROVE, Act.FOLLOW_UP, *_ALONE)),  # no first letter
)

# The share of the claims, the fewest in any run, and the plots that they take in turn.
_SHARES = (
    (0.30, 5, [Plot(loss, BATCHED.acts) for loss in _STORM]),
    (0.01, 4, _NOT_FOR_A_BATCH),
    (0.04, 6, [Plot(loss, acts) for loss in _LOSSES for acts in _FOLLOWED_UP]),
    (0.03, 1, [EMAILED]),
    (0.02, 2, [Plot(_HAIL, acts, emailed=True) for acts in _FOLLOWED_UP[:3]]),
    (0.02, 1, [POSTAL]),
    (0.01, 1, [LATE]),
    (0.01, 2, [Plot(_GLASS, (Act.LODGE, a, *_PAID)) for a in (Act.FOLLOW_UP, Act.INTERRUPT)]),
)


def mixed(count: int, seed: int) -> list[Plot]:
    """Those that the shares leave over are a storm's: lodged, approved and delivered."""
    plots = [
        plot
        for share, fewest, kinds in _SHARES
        for plot in islice(cycle(kinds), max(fewest, round(share * count)))
    ]
    plots += islice(cycle(map(Plot, _STORM)), count - len(plots))
    random.Random(seed).shuffle(plots)
    return plots
