from concurrent.futures import ThreadPoolExecutor

import huggingface_hub
import numpy as np
import pytest

from insurance.catalogue import core_facts
from insurance.errors import Refusal
from readers.language import embedding
from readers.language.classifier import Classifier, softmax
from readers.language.context import around, fit_context
from readers.language.embedding import embed, fetch
from readers.language.encoder import ENCODER, known_facts, tuned_on
from readers.language.examples import account_examples, examples_digest, tuning_digest
from readers.language.model import WEIGHTS, model_name, shipped_model
from readers.language.training import fit_choice


def test_the_shipped_weights_were_fitted_on_todays_examples():
    assert shipped_model().examples == examples_digest(), "Run: make model"
    assert tuned_on() == tuning_digest(), "Run: make model"


def test_the_shipped_model_is_small_and_knows_every_fact():
    assert WEIGHTS.stat().st_size < 4_000_000
    assert ENCODER.stat().st_size < 25_000_000
    assert {*core_facts()} <= {*shipped_model().tags.labels, *known_facts()}


def test_the_models_name_follows_its_weights(monkeypatch, tmp_path):
    shipped = model_name()
    (tmp_path / "other").write_bytes(b"other weights")
    monkeypatch.setattr("readers.language.model.WEIGHTS", tmp_path / "other")
    assert model_name.__wrapped__() != shipped


def test_a_mistyped_tag_is_refused_with_its_row(tmp_path):
    (tmp_path / "accounts").mkdir()
    (tmp_path / "accounts" / "a.csv").write_text("product,label,description\nhome,,Rats. {pest}\n")
    with pytest.raises(Refusal, match=r"a\.csv, row 2: Unknown label or tag: pest\."):
        account_examples(tmp_path)


def test_a_text_has_one_unit_vector_whatever_the_batch_or_thread():
    texts = ["A pipe burst.", "", "Hail dented the bonnet. " * 200]
    together = embed(texts)
    embedding._embed.cache_clear()
    with ThreadPoolExecutor(3) as pool:
        apart = list(pool.map(lambda text: embed([text])[0], texts))
    assert np.array_equal(together, apart)
    assert np.allclose(np.linalg.norm(together, axis=1), 1)


def test_the_network_is_needed_only_until_the_model_is_cached(monkeypatch, tmp_path):
    def unreachable(*_, **__):
        raise ConnectionError

    cached = fetch("tokenizer.json")
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", unreachable)
    assert fetch("tokenizer.json") == cached
    monkeypatch.setenv("CLAIMSDESK_CACHE", str(tmp_path))
    with pytest.raises(Refusal, match="could not be downloaded"):
        fetch("tokenizer.json")


def test_a_classifier_fits_any_table_and_survives_being_stored():
    table = {
        "animal": "dog cat horse sheep goat rabbit cow pig donkey fox",
        "tool": "hammer saw drill chisel spanner pliers wrench axe shovel file",
    }
    fitted = fit_choice([(word, label) for label, words in table.items() for word in words.split()])
    stored = Classifier.from_arrays("x", fitted.classifier.to_arrays("x"))
    assert stored.choose("wolf")["animal"] > 0.5
    assert stored.choose("screwdriver")["tool"] > 0.5


def test_context_learns_evidence_that_the_scores_missed():
    truths = np.tile(np.eye(2, dtype=np.float32), (50, 1))
    context = fit_context(np.zeros_like(truths), truths, truths, softmax)
    assert softmax(context.revise(np.zeros(2, np.float32), truths[0]))[0] > 0.9


def test_a_sentence_is_not_its_own_neighbour():
    chances = np.array([[0.75], [0.25]], np.float32)
    assert around(chances, np.ones(1, np.float32)).tolist() == [[0.75, 0.25, 1], [0.25, 0.75, 1]]


def test_a_table_with_one_label_is_refused():
    with pytest.raises(Refusal, match="too few examples"):
        fit_choice([("hail", "storm")] * 20)
