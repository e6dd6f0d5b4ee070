"""Every rule of the sample wordings."""

import pytest

from insurance.cover.assessment import assess
from tests.insurance.cover.claims import SAMPLES, at, claim, term

YES, PART, NO, ASK, REFER = "covered", "partly_covered", "not_covered", "undetermined", "refer"
NEW = {"inception": at("2026-08-13 16:00"), "start": "2026-08-13 16:00"}
LEAK, NO_BUILDING = "escape_of_liquid", {"sum_insured_building": None}
FIRE_THEFT, THIRD = {"cover_level": "third_party_fire_theft"}, {"cover_level": "third_party"}


def having(*options):
    return {"options": options}


# clause, peril, facts, items, term, position (under 2025 and 2026, where they differ)
HOME = [
    ("H1", "no_event", "", "building", {}, NO),
    ("H2", "fire", "", "fence", NO_BUILDING, NO),
    ("H2", "fire", "", "building contents", {"sum_insured_contents": None}, PART),
    ("E1", "storm", "", "building", {}, YES),
    ("E1", "hail", "", "", {}, YES),
    ("E2", "flood", "", "", {}, NO),
    ("E2", "flood", "", "", having("flood"), YES),
    ("E2", "flood|storm", "", "", {}, ASK),
    ("E2", "flood|storm", "", "", having("flood"), YES),
    ("E2", "flood", "", "", having("flood_cover"), REFER),
    ("E3", LEAK, "", "", {}, YES),
    ("E4", "fire", "", "", {}, YES),
    ("E5", "lightning", "", "", {}, YES),
    ("E6", "earthquake", "", "", {}, YES),
    ("E7", "theft", "", "contents", {}, YES),
    ("E8", "malicious_damage", "", "", {}, YES),
    ("E9", "impact", "", "", {}, YES),
    ("E10", "glass", "", "", {}, YES),
    ("E11", "accidental_damage", "", "", {}, NO),
    ("E11", "accidental_damage", "", "", having("accidental_damage"), YES),
    ("E11", "accidental_damage", "", "", having("portable"), ASK),
    ("E11", "accidental_damage", "!away_from_home", "", having("portable"), NO),
    ("E12", "motor_burnout", "", "", {}, NO),
    ("E12", "motor_burnout", "", "", having("motor_burnout"), YES),
    ("E12", "motor_burnout", "motor_age_years=10", "", having("motor_burnout"), YES),
    ("E12", "motor_burnout", "motor_age_years=11", "", having("motor_burnout"), NO),
    ("E13", "food_spoilage", "", "food:500", {}, YES),
    ("E13", "food_spoilage", "", "food:300 food:201", {}, PART),
    ("E14", "liability", "", "", {}, REFER),
    ("E14", "liability", "", "building", NO_BUILDING, REFER),
    ("E15", "theft", "away_from_home", "", {}, NO),
    ("E15", "theft", "away_from_home", "", having("portable"), YES),
    ("E15", "accidental_damage", "away_from_home", "", having("accidental_damage"), NO),
    ("E15", "accidental_damage", "away_from_home", "", having("portable"), YES),
    ("X1", "storm", "wear_contributed", "", {}, REFER),
    ("X2", "no_event", "pests", "", {}, NO),
    ("X2", "fire", "pests", "", {}, YES),
    ("X2", LEAK, "pests", "", {}, YES),
    ("X3", "storm_surge", "", "", having("flood"), NO),
    ("X4", LEAK, "gradual_leak leak_hidden", "", {}, (NO, YES)),
    ("X4", LEAK, "gradual_leak leak_hidden leak_known", "", {}, NO),
    ("X4", LEAK, "gradual_leak", "", {}, (NO, ASK)),
    ("X4", LEAK, "gradual_leak !leak_hidden !leak_known", "", {}, (NO, REFER)),
    ("X5", LEAK, "shower_leak gradual_leak leak_hidden", "", {}, NO),
    ("X6", "storm", "left_open", "", {}, NO),
    ("X7", "theft", "by_resident_or_guest", "", {}, NO),
    ("X7", "malicious_damage", "by_resident_or_guest", "", {}, NO),
    ("X8", "storm", "", "", NEW, ASK),
    ("X8", "hail", "!prior_cover", "", NEW, ASK),
    ("X8", "storm", "!prior_cover !just_bought", "", NEW, NO),
    ("X8", "storm", "prior_cover", "", NEW, YES),
    ("X8", "storm", "just_bought", "", NEW, YES),
    ("X8", "fire", "bushfire", "", NEW, ASK),
    ("X8", "fire", "bushfire !prior_cover !just_bought", "", NEW, NO),
    ("E4", "fire", "!prior_cover !just_bought", "", NEW, YES),
    ("E4", "fire", "unoccupied_days=60", "", {}, YES),
    ("X9", "fire", "unoccupied_days=61", "", {}, (REFER, YES)),
    ("X10", "storm", "", "fence", {}, (NO, YES)),
    ("X10", "hail", "", "fence building", {}, (PART, YES)),
    ("X11", LEAK, "", "leak_source:90 building:900", {}, PART),
    ("L1", "theft", "", "jewellery:2500", {}, (PART, YES)),
    ("L1", "theft", "", "jewellery:2501", {}, PART),
    ("L2", "theft", "", "cash:200 cash:101", {}, PART),
]
MOTOR = [
    *(
        ("M1", peril, "", "", {}, YES)
        for peril in (
            "collision",
            "storm",
            "hail",
            "flood",
            "fire",
            "theft",
            "malicious_damage",
            "glass",
        )
    ),
    ("M2", "fire", "", "", FIRE_THEFT, YES),
    ("M2", "theft", "", "", FIRE_THEFT, YES),
    ("M2", "hail", "", "", FIRE_THEFT, NO),
    ("M2", "collision", "", "", FIRE_THEFT, NO),
    ("M3", "theft", "", "", THIRD, NO),
    ("M4", "liability", "", "contents", {}, REFER),
    ("M4", "collision", "", "others_property", THIRD, REFER),
    ("M4", "collision", "other_property_damaged", "", FIRE_THEFT, REFER),
    ("M3", "collision", "other_property_damaged other_driver_at_fault", "", THIRD, NO),
    ("M3", "collision", "other_property_damaged ~other_driver_at_fault", "", THIRD, ASK),
    ("MX1", "collision", "blood_alcohol=0.05", "", {}, NO),
    ("MX1", "collision", "blood_alcohol=0.049 driver_drinking", "", {}, YES),
    ("MX1", "collision", "driver_over_limit", "", {}, NO),
    ("MX1", "collision", "driver_on_drugs", "", {}, NO),
    ("MX1", "collision", "driver_refused_test", "", {}, NO),
    ("MX1", "collision", "driver_drinking", "", {}, REFER),
    ("MX2", "collision", "driver_unlicensed", "", {}, REFER),
    ("MX3", "collision", "racing", "", {}, NO),
    ("MX4", "no_event", "", "", {}, NO),
    ("MX5", "collision", "carrying_for_pay", "", {}, REFER),
    ("MX5", "collision", "carrying_for_pay", "", having("rideshare"), YES),
    ("MX6", "theft", "keys_left", "", {}, REFER),
    ("MX7", "theft", "", "contents", {}, NO),
    ("MX7", "theft", "", "vehicle contents", {}, PART),
    ("MC1", "collision", "driver_age=24", "", {}, YES),
    ("MC2", "collision", "other_driver_at_fault other_driver_identified", "", {}, YES),
    ("MC3", "glass", "", "", having("windscreen"), YES),
]
RULES = [
    *(
        (wording, *row, position if isinstance(position, str) else position[year])
        for year, wording in enumerate(["HOME-2025", "HOME-2026"])
        for *row, position in HOME
    ),
    *(("MOTOR-2026", *row) for row in MOTOR),
]


@pytest.mark.parametrize(
    ("wording", "clause", "peril", "facts", "items", "held", "position"), RULES
)
def test_each_rule_gives_its_position_and_is_cited(
    wording, clause, peril, facts, items, held, position
):
    cover = assess(claim(peril, facts, items, term(wording, **held)))
    assert cover.position == position
    assert clause in cover.clauses or (clause, position) == ("L1", YES)
    assert cover.wordings == {wording: SAMPLES[wording].hash}


def test_every_sample_clause_is_in_the_table():
    listed = {(w.amends or w.id, clause.id) for w in SAMPLES.values() for clause in w.clauses}
    assert listed == {row[:2] for row in RULES}


CAR, RING = {"wording": "MOTOR-2026"}, {"specified_items": {"engagement ring": 8000}}
BLAMELESS = "other_driver_at_fault other_driver_identified"


@pytest.mark.parametrize(
    ("peril", "facts", "items", "amount", "held", "position", "payable"),
    [
        ("storm", "", "", None, {}, YES, None),
        ("storm", "", "", 4200, {}, YES, 3700),
        ("storm", "", "", 300, {}, YES, 0),
        ("storm", "", "building:1000 contents:700", 9, {}, YES, 1200),
        ("fire", "", "building:1000 contents:60000", None, {}, YES, 50_500),
        ("fire", "", "building:9000000000 building:9000000000", None, {}, YES, None),
        ("earthquake", "unoccupied_days=61", "", 2000, {}, YES, 750),
        ("food_spoilage", "", "food", 700, {}, PART, 500),
        ("food_spoilage", "", "food: food:", 700, {}, PART, 500),
        ("theft", "", "jewellery:3000 jewellery:3000 cash:400", None, {}, PART, 4800),
        ("theft", "", "jewellery:12500 contents:", 70_000, {}, PART, 49_500),
        ("theft", "", "jewellery jewellery", 3000, {}, PART, 2000),
        ("theft", "", "jewellery:7000:Engagement:Ring", None, RING, YES, 6500),
        ("theft", "", "jewellery:9000:engagement:ring", None, RING, PART, 7500),
        ("theft", "", "jewellery:7000:diamond:ring", None, RING, REFER, None),
        (LEAK, "", "leak_source:90 building:900", None, {}, PART, 400),
        (LEAK, "", "leak_source building", 990, {}, PART, None),
        ("collision", "", "", 30_000, CAR, YES, 19_500),
        ("collision", "driver_age=24", "", 2000, CAR, YES, 900),
        ("collision", "driver_age=25", "", 2000, CAR, YES, 1500),
        ("collision", "other_driver_at_fault", "", 2000, CAR, YES, 1500),
        ("collision", f"driver_age=19 {BLAMELESS}", "", 2000, CAR, YES, 2000),
        ("glass", "", "", 600, CAR, YES, 100),
        ("glass", "", "", 600, CAR | having("windscreen"), YES, 600),
    ],
)
def test_an_estimate_takes_limits_then_the_sum_insured_then_excesses(
    peril, facts, items, amount, held, position, payable
):
    cover = assess(claim(peril, facts, items, term(**held), amount=amount))
    assert (cover.position, cover.estimate and cover.estimate.amount) == (position, payable)
