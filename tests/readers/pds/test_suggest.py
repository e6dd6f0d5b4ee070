"""Small booklets of our own, from the PDF to a position, with every suggestion confirmed."""

from itertools import count

import pytest

from insurance.cover.assessment import assess
from readers.wordings.drafts import draft
from tests.insurance.cover.claims import claim, term, thing
from tests.readers.pds.booklet import booklet, text, title

HOME = """
# Acacia Home and Contents Insurance
## Insured events
We cover loss or damage to your home or contents caused by an insured event.
### Storm
Loss or damage caused by a storm is covered.
We do not cover:
• retaining walls, jetties or pontoons
• gates or fences that were in poor condition
• driveways, unless the storm washed them away
• the cost of taking shattered glass out of carpets
### Fire
We cover loss or damage caused by fire.
We do not cover scorching, unless a fire spreads from it.
### Theft
We cover loss or damage caused by theft.
We do not cover theft by anyone who lives with you.
### Escape of liquid
We cover loss or damage caused by liquid that escapes from a pipe.
We do not cover a gradual leak that you knew about.
## Contents with special limits
For jewellery, the most we pay is $2,000 per item and $3,000 in total.
Bicycles are limited to $1,500 each, and cash to $600.
## Additional benefits
### Temporary accommodation
We pay for somewhere to live, up to 10% of the building sum insured, on top of that sum.
### Lock replacement
We pay up to $400 to replace your locks if the keys are stolen. No excess applies.
## Optional covers
### Mishaps and accidental damage
We cover accidental damage to your home or contents.
## General exclusions
We do not cover loss or damage caused by:
• rust or corrosion
• termites or rodents. However, we will cover a fire that they cause
• a deliberate act by you
• storm surge in the first 72 hours of your policy
• faulty design or workmanship
We do not cover legal liability for a caravan.
We do not cover loss of income.
## Making a claim
### Shared fences
We pay only your half of the cost of a shared fence.
"""
MOTOR = """
# Acacia Car Insurance
## Comprehensive cover
### Damage to your car
We cover accidental loss or damage to your car.
### Extra benefits
#### Hire car after theft
We pay up to $60 a day for up to 10 days.
#### Child seats
We pay up to $300 for each child seat.
## Third Party Fire and Theft cover
### Damage to your car
We cover loss or damage to your car caused by fire or theft.
## Third Party Property Damage cover
We do not cover damage to your car.
## Legal liability
We cover your liability for damage that your car does to someone else's property.
## General exclusions
We do not cover:
• any incident while the driver was affected by alcohol
• tyres that are punctured or cut
• mechanical breakdown
## Your excess
An age excess applies if the driver is under 25.
No excess applies if another driver was at fault and you give us their name and address.
"""
SUPPLEMENT = """
## Supplementary Product Disclosure Statement
Your PDS is amended by removing the 'Child seats' section and replacing it with the following:
We pay up to $450 for each child seat.
"""


def drafted(tmp_path, *parts):
    """Each part starts a page, and so does each chapter."""
    pages = []
    for line in "".join(parts).strip().splitlines():
        depth = len(line) - len(line.lstrip("#"))
        if depth in (1, 2):
            pages.append([])
            places = count(110, 24)
        y, size = next(places), 26 - 4 * depth + depth // 4
        drawn = (
            title(50, y + 10, line[depth + 1 :], size) if depth else text(50, y, line, 9, width=130)
        )
        pages[-1].append(drawn)
    wording = draft(booklet(tmp_path / "pds.pdf", *pages), "MOTOR-X" if MOTOR in parts else "X")
    assert not any(rule.confirmed for clause in wording.clauses for rule in clause.rules)
    fields = wording.model_dump()
    for clause in fields["clauses"]:
        clause["rules"] = [rule | {"confirmed": True} for rule in clause["rules"]]
    return type(wording)(**fields)


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return drafted(tmp_path_factory.mktemp("home"), HOME)


@pytest.fixture(scope="module")
def motor(tmp_path_factory):
    return drafted(tmp_path_factory.mktemp("motor"), MOTOR)


def outcome(wording, peril, facts, items, first=None, **held):
    """`first` is what the first item is."""
    more = [thing(first, 0)] if first else []
    cover = assess(claim(peril, facts, items, term(wording.id, **held), more=more, own=[wording]))
    return f"{cover.position} {cover.estimate.amount:.0f}" if cover.estimate else cover.position


@pytest.mark.parametrize(
    ("peril", "facts", "items", "first", "expected"),
    [
        ("storm", "", "building:3000", None, "covered 2500"),
        ("storm", "", "building:3000", "retaining_wall", "not_covered"),
        ("storm", "", "building:3000 building:1000", "jetty", "partly_covered 500"),
        ("fire", "", "building:3000", "retaining_wall", "covered 2500"),
        ("storm", "", "fence:3000", None, "covered 2500"),
        ("storm", "disrepair", "fence:3000", None, "not_covered"),
        ("storm", "", "fence:3000", "shared_fence", "partly_covered 1000"),
        ("storm", "", "building:3000", "driveway", "refer"),  # its exception is not understood
        ("storm", "", "contents:3000", "carpets_curtains", "refer"),  # nor is what is excluded
        ("fire", "scorching", "building:3000", None, "not_covered"),
        ("theft", "by_resident_or_guest", "contents:3000", None, "not_covered"),
        ("theft", "", "jewellery:2500 jewellery:1500", None, "partly_covered 2500"),
        ("theft", "", "contents:1400", "bicycle", "covered 900"),
        ("theft", "keys_stolen", "other:700", "locks_keys", "partly_covered 400"),
        ("fire", "", "other:60000 building:500000", "temporary_accommodation",
         "partly_covered 549500"),
        ("fire", "", "other:900 building:3000", "lost_income", "partly_covered 2500"),
        ("fire", "", "contents:3000", "caravan_trailer", "covered 2500"),
        ("escape_of_liquid", "gradual_leak", "building:3000", None, "undetermined"),
        ("escape_of_liquid", "gradual_leak leak_known", "building:3000", None, "not_covered"),
        ("escape_of_liquid", "gradual_leak leak_hidden", "building:3000", None, "covered 2500"),
        ("no_event", "rust", "building:3000", None, "not_covered"),
        ("no_event", "faulty_workmanship", "building:3000", None, "not_covered"),
        ("storm", "rust", "building:3000", None, "refer"),
        ("no_event", "pests", "building:3000", None, "not_covered"),
        ("fire", "pests", "building:3000", None, "covered 2500"),
        ("fire", "deliberate_act", "building:3000", None, "refer"),
        ("accidental_damage", "", "contents:3000", None, "not_covered"),
        ("storm_surge", "", "building:3000", None, "refer"),
        ("earthquake", "", "building:3000", None, "refer"),
    ],
)  # fmt: skip
def test_a_home_pds_decides_claims(home, peril, facts, items, first, expected):
    assert outcome(home, peril, facts, items, first) == expected


@pytest.mark.parametrize(
    ("option", "expected"),
    [
        ("accidental_damage", "covered 2500"),
        ("mishaps_and_accidental_damage", "covered 2500"),
        ("flood", "not_covered"),
        ("oops_cover", "refer"),
    ],
)
def test_an_option_goes_by_its_usual_name_or_the_pdss_own(home, option, expected):
    assert outcome(home, "accidental_damage", "", "contents:3000", options=[option]) == expected


@pytest.mark.parametrize(
    ("level", "peril", "facts", "items", "first", "expected"),
    [
        ("comprehensive", "hail", "", "vehicle:3000", None, "covered 2500"),
        ("third_party_fire_theft", "theft", "", "vehicle:3000", None, "covered 2500"),
        ("third_party_fire_theft", "hail", "", "vehicle:3000", None, "not_covered"),
        ("third_party", "fire", "", "vehicle:3000", None, "not_covered"),
        ("third_party", "liability", "", "others_property:3000", None, "covered 2500"),
        ("classic", "hail", "", "vehicle:3000", None, "refer"),
        ("comprehensive", "collision", "driver_drinking", "vehicle:3000", None, "refer"),
        ("comprehensive", "collision", "", "vehicle:900", "tyres", "not_covered"),
        ("comprehensive", "collision", "", "vehicle:900 vehicle:600", "tyres", "covered 1000"),
        ("comprehensive", "no_event", "breakdown", "vehicle:3000", None, "not_covered"),
        ("comprehensive", "collision", "breakdown", "vehicle:3000", None, "covered 2500"),
        ("comprehensive", "theft", "", "other:1400:14:days vehicle:25000", "hire_car",
         "partly_covered 20100"),
        ("comprehensive", "collision", "", "contents:500 vehicle:700", "child_seat",
         "partly_covered 500"),
        ("comprehensive", "collision", "driver_age=19", "vehicle:3000", None, "covered"),
        ("comprehensive", "collision", "other_driver_at_fault other_driver_address", "vehicle:3000",
         None, "covered 3000"),
    ],
)  # fmt: skip
def test_a_motor_pds_decides_claims(motor, level, peril, facts, items, first, expected):
    assert outcome(motor, peril, facts, items, first, cover_level=level) == expected


def test_an_extra_cost_under_an_event_is_not_taken_for_its_grant(tmp_path):
    extra = "#### Fire cleaning\nWe also cover the costs of smoke damage caused by a nearby fire.\n"
    wording = drafted(tmp_path, HOME.replace("### Theft\n", f"{extra}### Theft\n"))
    cover = assess(claim("fire", "", "building:3000", term("X"), own=[wording]))
    [cited] = [clause.text for clause in wording.clauses if clause.id in cover.clauses]
    assert "We cover loss or damage caused by fire." in cited


def test_a_hidden_leak_cites_the_passage_that_lets_it_through(home):
    facts = "gradual_leak leak_hidden"
    cover = assess(claim("escape_of_liquid", facts, "building:3000", term(home.id), own=[home]))
    cited = [clause.text for clause in home.clauses if clause.id in cover.clauses]
    assert any("a gradual leak that you knew about" in text for text in cited)


MORE = (
    HOME.replace(
        "## Contents with special limits\n",
        """We do not cover damage that is a result of a basin or bath overflowing because of:
• a tap left running
We do not cover damage caused by a dishwasher or pool cover leaking due to tree roots.
### Earthquake
We cover loss or damage caused by an earthquake.
We do not cover:
• subsidence
\u2013 unless it follows within 48 hours of the earthquake
## What is your building
We do not cover a home undergoing renovation that will cost above $40,000.
## Contents with special limits
Downloads, including laptop games, are limited to $900.
Gym gear, including any bag for a camera, is limited to $800.
Laptops are limited to $1,100 each.
Cameras are limited to $1,200 each.
""",
    )
    .replace(
        "• rust or corrosion\n",
        "• rust or corrosion\n• landslide, unless it comes within 48 hours of a storm\n",
    )
    .replace("## Making a claim\n", "### Settling\nWe do not cover shrinkage.\n## Making a claim\n")
)


@pytest.fixture(scope="module")
def more(tmp_path_factory):
    return drafted(tmp_path_factory.mktemp("more"), MORE)


@pytest.mark.parametrize(
    ("peril", "facts", "items", "first", "expected"),
    [
        ("storm", "ground_movement", "building:3000", None, "refer"),
        ("earthquake", "ground_movement", "building:3000", None, "refer"),
        ("no_event", "ground_movement", "building:3000", None, "not_covered"),
        ("escape_of_liquid", "tap_left_running", "building:3000", None, "not_covered"),
        ("escape_of_liquid", "tree_roots", "building:3000", None, "refer"),
        ("fire", "~building_works", "building:3000", None, "refer"),
        ("fire", "", "building:3000", None, "covered 2500"),
        ("theft", "", "contents:3000", "portable_computer", "partly_covered 600"),
        ("theft", "", "contents:3000", "camera", "partly_covered 700"),
    ],
)
def test_a_passage_is_read_with_those_that_qualify_it(more, peril, facts, items, first, expected):
    assert outcome(more, peril, facts, items, first) == expected


def test_a_benefit_keeps_its_own_limit_after_an_index_and_under_column_labels(tmp_path):
    names = ("Lock replacement", "Debris removal", "Temporary accommodation", "Vet costs")
    filler = text(50, 140, "These come with every policy at no more cost to you. " * 9, 9)
    index = [title(50, 110, "Additional benefits", 18), filler]
    index += [title(50, 300 + 40 * n, name, 10) for n, name in enumerate(names)]
    pages = [
        title(50, 110, "Debris removal", 11),
        text(50, 130, "We pay to clear the site after a fire, so that the work can start.", 9),
        title(50, 170, "How much we pay", 11),
        text(50, 190, "We pay up to $7,000.", 9),
        title(50, 230, "Vet costs", 11),
        text(50, 250, "We pay up to $350 if your pet is hurt.", 9),
    ]
    cover = [title(50, 110, "Acacia Home Insurance", 22)]
    wording = draft(booklet(tmp_path / "pds.pdf", cover, index, pages), "X")
    limits = {(r.names[-1], r.limit) for c in wording.clauses for r in c.rules if r.limit}
    assert limits == {("debris_removal", 7000), ("vet_costs", 350)}


def test_a_named_excess_comes_from_the_term(motor):
    young = "collision", "driver_age=19", "vehicle:3000"
    assert outcome(motor, *young, excesses={"age": 600}) == "covered 1900"


@pytest.mark.parametrize("parts", [(MOTOR, SUPPLEMENT), (SUPPLEMENT, MOTOR)])
def test_a_supplement_at_either_end_replaces_what_it_names(tmp_path, parts):
    wording = drafted(tmp_path, MOTOR.partition("##")[0], *parts)
    seat = outcome(wording, "collision", "", "contents:500 vehicle:700", "child_seat")
    assert seat == "partly_covered 650"
    [clause] = [clause for clause in wording.clauses if "each child seat" in clause.text]
    assert clause.printed_page.endswith("of the supplement")
