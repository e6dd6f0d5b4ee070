"""A hold and a safe contact are the customer's, on every claim and policy of theirs."""

import json

import pytest
from psycopg.errors import RaiseException

from insurance.claim import Contact
from insurance.errors import Refusal, Remedy
from operations.commands import loading
from operations.commands.contact import SafeContact
from operations.commands.findings import Correct
from readers.wordings import SAMPLES
from state.audit import erasure
from state.claims import customers
from state.claims.change import case_transaction
from tests.insurer import HANDLER

SAFE = Contact(email="safe@example.org")
HOLDERS = {
    "HOM-7": ("Ms Anna Sample", "A.Sample@example.com", "9 Other St Dubbo", ""),
    "HOM-8": ("A Sample", "work@example.com", '"1 Example St, Dubbo"', ""),
    "HOM-9": ("Bob Sample", "a.sample@example.com", "1 Example St Dubbo", ""),  # who lives with her
}


def load(insurer, tmp_path, holders):
    """Each is a name, an email, an address and a phone."""
    heading, _, current, *_ = (SAMPLES / "policies.csv").read_text().splitlines()
    term = current.split(",", 4)[4]
    rows = [f"{number},{','.join(who[:3])},{term},{who[3]}" for number, who in holders.items()]
    (path := tmp_path / "others.csv").write_text("\n".join([f"{heading},phone", *rows]))
    assert loading.import_policies(insurer.database, path, print).added == len(holders)


@pytest.fixture
def policies(insurer, tmp_path):
    load(insurer, tmp_path, HOLDERS)


def disclose(insurer, claim_id="CL-1"):
    insurer.handling(claim_id).correct("family_violence", "yes")


def goes_to(insurer, claim_id):
    case = insurer.case(claim_id)
    return "held" if case.on_hold else case.recipient[0].email


def test_a_safe_contact_covers_the_customers_claims_and_nobody_elses(insurer, policies):
    insurer.lodge()
    for number in ("HOM-500001", "HOM-7", "HOM-9"):
        insurer.lodge(claim_id=number, policy_number=number)
    insurer.handling("HOM-500001").close("settled")
    disclose(insurer)
    insurer.lodge(claim_id="HOM-8", policy_number="HOM-8")
    insurer.lodge(claim_id="none", policy_number="X", claimant={"email": "a.sample@example.com"})
    hers = ("CL-1", "HOM-500001", "HOM-7", "HOM-8")
    perhaps = ("HOM-9", "none")  # for all that is known, either is hers too

    assert {goes_to(insurer, each) for each in (*hers, *perhaps)} == {"held"}
    insurer.handling().confirm_contact(SAFE)
    insurer.lodge(claim_id="later")
    assert {goes_to(insurer, each) for each in (*hers, "later")} == {SAFE.email}
    assert {goes_to(insurer, each) for each in perhaps} == {"held"}
    insurer.handling("HOM-9").do(SafeContact, keep_address=True)
    assert [goes_to(insurer, each) for each in perhaps] == ["a.sample@example.com", "held"]
    assert {goes_to(insurer, each) for each in hers} == {SAFE.email}


def test_a_hold_reaches_another_name_by_any_shared_detail_but_a_brokers(insurer, tmp_path):
    holders = {
        "HER": ("Anna Tran", "anna@example.org", "5 Elm St Yass", "0412 345 678"),
        "EMAIL": ("Anna Lee", "Anna@example.org", "6 Oak St Yass", ""),
        "ADDRESS": ("A. and B. T.", "joint@example.org", "5 elm st Yass", ""),
        "PHONE": ("Annie Lee", "work@example.org", "7 Ash St Yass", "+61 412 345 678"),
        "NEITHER": ("Anna Tran", "other@example.org", "8 Fig St Yass", "0412 000 111"),
    }
    broker = {f"B{n}": (f"Owner {n}", "desk@broker.example", f"{n} Gum St", "") for n in range(21)}
    load(insurer, tmp_path, holders | broker)
    claims = (*holders, "B1", "B2")
    for number in claims:
        insurer.lodge(claim_id=number, policy_number=number)

    def held():
        return {each for each in claims if insurer.case(each).on_hold}

    insurer.handling("PHONE").confirm_contact(Contact(email="before@example.org"))
    disclose(insurer, "B1")
    assert held() == {"B1"}
    disclose(insurer, "HER")
    assert held() == {"B1", "HER", "EMAIL", "ADDRESS", "PHONE"}
    insurer.handling("HER").correct("family_violence", "no")
    assert held() == {"B1"}

    disclose(insurer, "HER")
    insurer.handling("EMAIL").confirm_contact(Contact(email="hers@example.org"))
    assert held() == {"B1", "HER", "ADDRESS", "PHONE"}
    insurer.handling("HER").confirm_contact(SAFE)
    insurer.handling("HER").close("withdrawn")
    assert held() == {"B1", "ADDRESS", "PHONE"}
    assert insurer.case("ADDRESS").contact is None
    with case_transaction(insurer.database, "HER") as change:
        erasure.erase(change, HANDLER, "She asked.")
    assert held() == {"B1", "ADDRESS", "PHONE"}
    assert goes_to(insurer, "EMAIL") == "hers@example.org"


@pytest.mark.parametrize(
    ("one", "other", "agree"),
    [
        ("Ms A. Tran", "Anna Tran", True),
        ("TRAN, Zoë", "Zoe Mai Tran", True),
        ("Anna and Bao Tran", "Anna Tran", True),
        ("Bao Tran", "Anna Tran", False),
        ("T. Tran", "Anna Tran", False),
        ("Anna Lee", "Anna Tran", False),
        ("A. T.", "Anna Tran", False),
        (None, "Anna Tran", None),
    ],
)
def test_names_agree_whichever_comes_first(insurer, one, other, agree):
    a, b = (json.dumps({"name": name}) for name in (one, other))
    query = "select names_agree(%s::jsonb, %s::jsonb) as x, names_agree(%s::jsonb, %s::jsonb) as y"
    assert insurer.rows(query, a, b, b, a) == [{"x": agree, "y": agree}]


def test_the_database_stops_another_claims_letter_until_it_is_readdressed(insurer):
    insurer.lodge()
    for other in ("CL-2", "CL-3"):
        insurer.run(claim_id=other)
    insurer.approve("CL-2")
    insurer.release("CL-3")
    assert insurer.rows("select from releasable")

    for protect in (lambda: disclose(insurer), lambda: insurer.handling().confirm_contact(SAFE)):
        protect()
        assert not insurer.rows("select from releasable")
        with pytest.raises(RaiseException, match="may not go"):
            insurer.rows("update outbox set delivery = 'sending' returning draft_id")

    with insurer.database.connect() as connection:
        assert customers.readdressed_from(connection, "CL-1") == ["CL-2", "CL-3"]
    insurer.advance("CL-2")
    insurer.release("CL-2")
    assert insurer.outbox()[-1]["recipient"]["email"] == SAFE.email
    assert insurer.differences("CL-2") == []


def test_only_a_channel_or_an_explicit_choice_lifts_a_hold(insurer):
    insurer.lodge()
    disclose(insurer)
    old = ({"email": "A.Sample@example.com"}, {"address": "1 example st, Dubbo", "email": "n@x.au"})
    for fields in ({}, {"name": "Jo Park"}, *old):
        with pytest.raises(Refusal) as refused:
            insurer.handling().do(SafeContact, **fields)
        assert refused.value.fix is Remedy.CHOOSE_CHANNEL
    insurer.handling().do(SafeContact, keep_address=True)
    assert goes_to(insurer, "CL-1") == "a.sample@example.com"


def test_lowering_the_flag_needs_a_reason_and_lifts_no_other_claims_hold(insurer):
    insurer.lodge()
    insurer.lodge(claim_id="CL-2")
    disclose(insurer)
    with pytest.raises(Refusal, match="only with a reason"):
        insurer.handling().do(Correct, name="Family violence", value="no", reason=" ")
    insurer.handling("CL-2").correct("family_violence", "no")
    assert goes_to(insurer, "CL-2") == "held"
    insurer.handling().correct("family_violence", "no")
    assert goes_to(insurer, "CL-2") == "a.sample@example.com"


def test_relinking_keeps_a_safe_contact_and_takes_it_to_the_right_customer(insurer):
    insurer.lodge()
    insurer.lodge(claim_id="CL-2", policy_number="HOM-500003")
    disclose(insurer)
    insurer.handling().confirm_contact(SAFE)
    insurer.handling().correct("policy_number", "HOM-500003")
    assert insurer.case().recipient == (Contact(name="C. Sample", email=SAFE.email), True)
    assert [goes_to(insurer, each) for each in ("CL-1", "CL-2")] == [SAFE.email] * 2


@pytest.mark.parametrize("confirmed_on", ["CL-1", "CL-2"])
def test_a_hold_comes_back_if_relinking_leaves_no_safe_contact(insurer, confirmed_on):
    insurer.lodge()
    insurer.lodge(claim_id="CL-2")
    disclose(insurer)
    insurer.handling(confirmed_on).do(SafeContact, keep_address=True)
    insurer.handling().correct("policy_number", "HOM-500003")
    assert goes_to(insurer, "CL-1") == "held"


@pytest.mark.parametrize("expected", ["held", SAFE.email])
def test_erasing_one_claim_leaves_the_others_protected(insurer, expected):
    insurer.lodge()
    insurer.lodge(claim_id="CL-2")
    disclose(insurer)
    if expected != "held":
        insurer.handling().confirm_contact(SAFE)
    insurer.handling().close("withdrawn")
    with case_transaction(insurer.database, "CL-1") as change:
        erasure.erase(change, HANDLER, "She asked.")
    insurer.lodge(claim_id="CL-3")
    assert [goes_to(insurer, each) for each in ("CL-2", "CL-3")] == [expected] * 2
    assert (insurer.case().contact, insurer.case().protected) == (None, False)


def test_erasing_a_customers_only_claim_leaves_their_next_one_held(insurer, policies):
    insurer.lodge()
    disclose(insurer)
    insurer.handling().confirm_contact(SAFE)
    insurer.handling().close("withdrawn")
    with case_transaction(insurer.database, "CL-1") as change:
        erasure.erase(change, HANDLER, "She asked.")
    for number in ("HOM-9", "HOM-7"):
        insurer.lodge(claim_id=number, policy_number=number)
    assert [goes_to(insurer, each) for each in ("HOM-7", "HOM-9")] == ["held", "held"]
    insurer.handling("HOM-7").confirm_contact(SAFE)
    insurer.lodge(claim_id="later")
    assert goes_to(insurer, "later") == SAFE.email
