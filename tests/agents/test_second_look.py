from agents.chat.second_look import overseen
from insurance.findings import Citation, FactFinding, FlagFinding, PerilFinding


def words(start, end):
    return (Citation(source="message", ref="0", span=(start, end)),)


def test_a_model_cannot_be_talked_out_of_a_flag():
    flag = FlagFinding(flag="family_violence", citations=words(0, 9))
    assert list(overseen([], [flag])) == list(overseen([flag], [flag])) == [flag]


def test_an_instruction_is_not_evidence():
    order = FlagFinding(flag="instructions", citations=words(10, 50))
    stated = FactFinding(name="gradual_leak", value=True, citations=words(0, 10))
    ordered = FactFinding(name="pests", value=True, citations=words(20, 25))
    peril = PerilFinding(peril="no_event", citations=words(30, 60))

    assert list(overseen([stated, ordered, peril], [order])) == [
        order,
        stated,
        peril.model_copy(update={"firm": False}),
    ]
