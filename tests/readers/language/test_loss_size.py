import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from readers.language.loss_size import amounts, is_total_loss

seeded = settings(derandomize=True, deadline=None, database=None)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The rebuild will cost $600,000.", [600_000]),
        ("about $600k, or $1.2m with the shed", [600_000, 1_200_000]),
        ("A$ 95 000 or AUD95000 or 95000 dollars or 95000$", [95_000] * 4),
        ("He wants 95 grand", [95_000]),
        ("Builder reckons 600k to rebuild", [600_000]),
        ("Repairs are 80,000-95,000", [95_000]),
        ("it will cost about 95000", [95_000]),
        ("six hundred and twenty-five thousand dollars", [625_000]),
        ("The damage is half a million", [500_000]),
        ("one and a half million dollars, not $6 hundred thousand", [1_500_000, 600_000]),
        ("Total 95,000.00\n12 Smith St", [95_000]),
        ("Labour $950 450.00, glass $120\n100 High St", [950, 120]),
        ("Sum insured $650,000 and the house is $600,000 to rebuild", [600_000]),
        ("Damage is in excess of $50,000", [50_000]),
        ("I paid the excess, $30,000 is still owing", [30_000]),
        ("We are insured for $650,000 and the repair is $900", [900]),
        ("Sum insured: building $650,000, contents $90,000. Quote $900", [900]),
        ("Our $650,000 sum insured and $750 excess", []),
        ("Total $900 Public liability $20 million", [900]),
        ("Policy HOM-500001, claim 123456, quote 884213, ABN 51 824 753 556", []),
        ("About the cost, call 0412 345 678, +61 412 000 000 or (02) 9555 1234", []),
        ("They quoted 1300 555 123 and then quoted 95551234", []),
        ("Damaged in 2026 at 120,000 km in a 60k zone, with 20m of fence", []),
    ],
)
def test_only_sums_of_money_are_amounts(text, expected):
    assert list(amounts(text)) == expected


@seeded
@given(st.integers(100, 9_999_999), st.sampled_from(["${:,}", "${}.00", "{:,} dollars", "{}"]))
def test_a_sum_reads_the_same_however_it_is_written(amount, form):
    text = f"Policy HOM-500001. It will cost {form.format(amount)}. Ring 0412 345 678."
    assert list(amounts(text)) == [amount]


@seeded
@given(st.lists(st.sampled_from([*"$019,. k", "000", "cost ", "a ", "hundred ", "and ", "grand"])))
def test_any_text_gives_only_real_amounts(parts):
    assert all(amount >= 0 for amount in amounts("".join(parts)))


@pytest.mark.parametrize(
    ("text", "motor", "expected"),
    [
        ("Our house burnt to the ground.", False, True),
        ("The home was completely destroyed.", False, True),
        ("Fire gutted the house and we lost everything.", False, True),
        ("The Corolla is a write-off.", True, True),
        ("My car was stolen overnight.", True, True),
        ("The television is a write-off.", False, False),
        ("Hail destroyed the air conditioner.", False, False),
        ("The air conditioning unit was destroyed.", False, False),
        ("Hail hit the aircon and destroyed the unit.", False, False),
        ("The surge destroyed our home theatre.", False, False),
        ("The cubby house was flattened.", False, False),
        ("The shed burnt to the ground.", False, False),
        ("We lost everything in the freezer.", False, False),
        ("The carport fell and the car was destroyed.", False, False),
        ("Someone stole my car stereo.", True, False),
        ("We lost everything in the fire.", False, True),
        ("The house and shed burnt to the ground.", False, True),
        ("Fire destroyed our unit last night.", False, True),
        ("The house was not destroyed.", False, False),
        ("It isn't a write-off.", True, False),
        ("Someone stole my car keys.", True, False),
    ],
)
def test_a_total_loss_is_of_the_home_or_the_vehicle(text, motor, expected):
    assert is_total_loss(text, motor=motor) is expected
