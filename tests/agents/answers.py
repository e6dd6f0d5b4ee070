"""What a good model says of the burst hose, under a wording that has no rules."""

from insurance.wording import Clause

CAUSE = {"peril": "escape_of_liquid", "words": "flexi hose under the sink burst", "certain": True}
CABINETS = {"kind": "building", "words": "kitchen cabinets", "certain": True}
TRIAGE = {"cause": CAUSE, "things": [CABINETS]}
PROSE = {"sentences": "We are sorry to hear about the water in your home."}
QUOTE = {"quote.txt": b"QUOTE 12\nAcme Plumbing\nReplace the cabinets\nTotal $4,200.00"}
DOCUMENTS = {"documents": [{"id": 1, "classes": ["repair_quote"], "words": "QUOTE 12"}]}

TEXTS = {
    "leaks": ("cover", "We cover damage by escaping liquid, up to $3,000 within 72 hours."),
    "hoses": ("exclusion", "We do not cover:\n• retaining walls\n• liquid from a flexible hose"),
    "rings": ("limit", "We pay up to $1,000 for each ring and $1,500 for all rings."),
    "care": ("condition", "You must keep your home in good repair."),
    "hose": ("definition", "Flexible hose means a braided connector."),
}
CLAUSES = [Clause(id=id, kind=kind, heading=id, text=text) for id, (kind, text) in TEXTS.items()]


def says(clause, verdict, words, **rest):
    judgement = {"clause": f"OURS/{clause}", "verdict": verdict, "clause_words": words}
    return judgement | {"customer_words": CAUSE["words"], "certain": True} | rest


COVERS = says("leaks", "covers", "damage by escaping liquid")
