"""The closed vocabulary in which agents hand findings to each other."""

from decimal import Decimal
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field, StrictBool, StringConstraints

from insurance.values import Value

NAME = r"[a-z][a-z0-9_]{0,59}"

Name = Annotated[str, StringConstraints(pattern=f"^{NAME}$")]
FactValue = StrictBool | Decimal  # strict, or a stored "1" would come back as true


class Step(StrEnum):
    """The four agents, in the order they first run."""

    TRIAGE = "triage"
    COVER = "cover"
    EVIDENCE = "evidence"
    CORRESPONDENCE = "correspondence"


class Product(StrEnum):
    HOME = "home"
    MOTOR = "motor"


class Peril(StrEnum):
    STORM = "storm"
    HAIL = "hail"
    FLOOD = "flood"
    STORM_SURGE = "storm_surge"
    ESCAPE_OF_LIQUID = "escape_of_liquid"
    FIRE = "fire"
    LIGHTNING = "lightning"
    EARTHQUAKE = "earthquake"
    THEFT = "theft"
    MALICIOUS_DAMAGE = "malicious_damage"
    IMPACT = "impact"
    GLASS = "glass"
    ACCIDENTAL_DAMAGE = "accidental_damage"
    MOTOR_BURNOUT = "motor_burnout"
    FOOD_SPOILAGE = "food_spoilage"
    COLLISION = "collision"
    LIABILITY = "liability"
    NO_EVENT = "no_event"
    UNKNOWN = "unknown"


WATER_PERILS = frozenset({Peril.STORM, Peril.FLOOD, Peril.STORM_SURGE, Peril.ESCAPE_OF_LIQUID})


class Position(StrEnum):
    COVERED = "covered"
    PARTLY_COVERED = "partly_covered"
    NOT_COVERED = "not_covered"
    UNDETERMINED = "undetermined"
    REFER = "refer"

    @property
    def adverse(self) -> bool:
        return self in (Position.PARTLY_COVERED, Position.NOT_COVERED)


class Flag(StrEnum):
    COMPLAINT = "complaint"
    FAMILY_VIOLENCE = "family_violence"
    VULNERABILITY = "vulnerability"
    URGENT_NEED = "urgent_need"
    UNSAFE_HOME = "unsafe_home"
    MAKE_SAFE = "make_safe"  # a home open to the weather or unsafe, or a car that cannot be driven
    INJURY = "injury"
    INSTRUCTIONS = "instructions"


class ItemKind(StrEnum):
    """What was lost or damaged, as finely as wordings tell things apart."""

    BUILDING = "building"
    FENCE = "fence"
    CONTENTS = "contents"
    JEWELLERY = "jewellery"
    CASH = "cash"
    FOOD = "food"
    LEAK_SOURCE = "leak_source"  # the pipe, hose, tank or appliance that leaked
    VEHICLE = "vehicle"
    OTHERS_PROPERTY = "others_property"
    OTHER = "other"  # a service, such as towing or accommodation


class DocumentClass(StrEnum):
    PHOTO = "photo"
    VIDEO = "video"  # which only a person can view
    REPAIR_QUOTE = "repair_quote"
    INVOICE = "invoice"  # or a receipt
    CAUSE_REPORT = "cause_report"
    POLICE_REPORT = "police_report"
    VALUATION = "valuation"
    BANK_STATEMENT = "bank_statement"  # or a card's
    OTHER = "other"


class EvidenceState(StrEnum):
    PRESENT = "present"
    ABSENT = "absent"  # looked for, and not there
    UNREADABLE = "unreadable"
    UNREAD = "unread"  # for a person to read; the customer is asked for nothing
    NOT_SEARCHED = "not_searched"


class Answered(StrEnum):
    """What came of a question or a request."""

    GIVEN = "given"
    UNKNOWN = "unknown"  # the customer does not know
    UNAVAILABLE = "unavailable"  # the customer cannot get what was requested
    UNCLEAR = "unclear"


class About(StrEnum):
    """What sort of circumstance a fact is, which decides what an exclusion of it does."""

    CAUSE = "cause"  # how the loss came about
    CONTRIBUTOR = "contributor"  # a cause that may only have played a part in an insured event
    CONDUCT = "conduct"  # something done or left undone, which is for a person to weigh
    THING = "thing"  # what an item is
    EXTRA = "extra"  # an item that is a cost beyond the damage, and needs a grant of its own
    DETAIL = "detail"  # excludes nothing by itself


_Sentences = Annotated[
    tuple[Annotated[str, StringConstraints(min_length=1, max_length=500)], ...],
    Field(max_length=200),
]


class Fact(Value):
    """What a fact's name means, and how a letter asks for it or states it."""

    type: Literal["yes_no", "number"] = "yes_no"
    meaning: str
    question: str
    if_yes: str = ""
    if_no: str = ""
    if_number: str = ""
    about: About = About.DETAIL
    # For a wording's own fact: sentences that state it, and sentences that only nearly do.
    says: _Sentences = ()
    nearly: _Sentences = ()

    @property
    def of_item(self) -> bool:
        """It holds of one item, where other facts hold of the whole loss."""
        return self.about in (About.THING, About.EXTRA)

    def accepts(self, value: FactValue) -> bool:
        return isinstance(value, bool) == (self.type == "yes_no")

    def state(self, value: FactValue) -> str:
        """The fact as a sentence for the customer; empty where none is worded."""
        if isinstance(value, bool):
            return self.if_yes if value else self.if_no
        return self.if_number.replace("{}", f"{value.normalize():f}")
