from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from readers.tables.postcodes import postcode, postcode_in, postcodes


@given(st.integers(800, 9999))
def test_a_postcode_is_read_however_it_was_saved(number):
    code = f"{number:04}"
    saved = [number, float(number), Decimal(f"{number}.0"), f"{number}.0", f"{number:,}"]
    typed = [f" {code} ", f"'{code}", f"nsw {code}", f"NT{code}", f"St Ives, NSW {code}"]
    assert {postcode(each) for each in (*saved, *typed, f"{code} VIC")} == {code}


@pytest.mark.parametrize(
    "bad", ["215", "21500", "0000", "2000.5", "PO Box 2150", "2000 2001", True]
)
def test_what_is_no_postcode_is_not_guessed_at(bad):
    with pytest.raises(ValueError, match="not"):
        postcode(bad)


def test_a_list_may_have_ranges():
    assert postcodes("NT 800, 2150 - 2152 2000;2010 to 2011") == [
        *("0800", "2150", "2151", "2152", "2000", "2010", "2011")
    ]
    with pytest.raises(ValueError, match="ends before it starts"):
        postcodes("2155-2150")


def test_the_heading_nearest_the_loss_is_used_and_a_bad_value_is_noted():
    row, notes = {"Mailing postcode": 3000, "Post code": 2000, "Risk Postcode": "2150"}, []
    assert postcode_in(row | {"Loss postcode": "n/a"}, notes) == "2150"
    assert postcode_in({"Mailing postcode": 3000}, notes) is None
    assert notes == []
    assert postcode_in({"postcode": "21500"}, notes) is None
    assert "21500" in notes[0]
