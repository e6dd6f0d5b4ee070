"""Finding a few clauses in a wording that is too long to read whole."""

from collections.abc import Mapping

from insurance.position import ClauseRef
from insurance.wording import Clause

MOST_CLAUSES = 8


def likeliest(query: str, clauses: Mapping[ClauseRef, Clause]) -> list[ClauseRef]:
    """Best first. Runs of letters are compared, so that "leaking" finds "leaks"."""
    from sklearn.feature_extraction.text import TfidfVectorizer

    if not clauses:
        return []
    weights = TfidfVectorizer(analyzer="char_wb", ngram_range=(4, 4), sublinear_tf=True)
    texts = weights.fit_transform(f"{c.heading} {c.heading} {c.text}" for c in clauses.values())
    scores = dict(zip(clauses, texts @ weights.transform([query]).toarray()[0], strict=True))
    return sorted(filter(scores.get, scores), key=lambda ref: -scores[ref])[:MOST_CLAUSES]
