from datetime import date, timedelta
from random import Random

from insurance.clusters import FEWEST, Losses, clusters
from insurance.vocabulary import Peril

DAY = date(2026, 11, 5)


def on(days):
    return DAY + timedelta(days=days)


STORM = [
    Losses("hail", "2150", on(0), 6),
    Losses("storm", "2148", on(1), 4),
    Losses("hail", "2770", on(1), 30),
]


def test_bunches_on_the_same_days_are_one_event_and_stray_losses_are_left_out():
    strays = [
        Losses("hail", "2480", on(0), 2),
        Losses("hail", "2150", on(5), 2),
        Losses("fire", "2150", on(0), 3),
        Losses("theft", "2150", on(0), 99),
    ]
    [found] = clusters([*strays, *STORM])
    assert (found.first_day, found.last_day, found.claims) == (on(0), on(1), 40)
    assert found.perils == (Peril.HAIL, Peril.STORM)
    assert found.postcodes == ("2148", "2150", "2770")
    assert found.code == "HAIL-20261105-2148"


def test_another_state_week_or_family_of_perils_is_another_event():
    others = [
        Losses("hail", "0810", on(0), FEWEST + 2),
        Losses("hail", "2150", on(7), FEWEST + 1),
        Losses("flood", "2150", on(0), FEWEST),
        Losses("earthquake", "2150", on(0), FEWEST - 1),
    ]
    assert [each.claims for each in clusters([*others, *STORM])] == [40, 12, 11, 10]


def test_scattered_losses_suggest_nothing_and_hide_no_storm():
    for seed in range(20):
        random = Random(seed)
        usual = [
            Losses("storm", str(random.randrange(2000, 5000)), on(random.randrange(-30, 30)), 1)
            for _ in range(2_000)
        ]
        assert clusters(usual) == []
        mixed = random.sample([*usual, *STORM], len(usual) + len(STORM))
        [found] = clusters(mixed)
        assert {each.postcode for each in STORM} <= set(found.postcodes)
        assert 40 <= found.claims <= 50
        assert clusters([*usual, *STORM]) == [found]
