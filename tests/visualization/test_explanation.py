from xml.etree import ElementTree

import matplotlib.image
import numpy as np
import pytest

from keras_qa.visualization.explanation import is_explanation_file
from tests import factories
from tests.factories import FACT, FILLER, MARKUP_TEXT, QUESTION


def test_explain_shows_window_that_contains_answer(default_model):
    context = FILLER * 60 + FACT + FILLER * 60
    explanation = default_model.explain(QUESTION, context)
    assert explanation.answer == default_model.answer(QUESTION, context)
    first, last = explanation.probabilities[0].argmax(axis=1)
    assert context[explanation.offsets[first, 0] : explanation.offsets[last, 1]] == "Margaret Olsen"
    assert explanation.question_tokens == ["Who", "designed", "the", "lighthouse", "?"]
    np.testing.assert_allclose(explanation.attention.sum(axis=1), 1, atol=1e-4)
    start, end = explanation.offsets[explanation.attention[3].argmax()]
    assert context[start:end] == "lighthouse"


def test_explain_has_one_row_per_pointer_iteration():
    explanation = factories.make_model("dcn_plus_paper").explain("Who?", "Now Ann lives in Oslo.")
    assert explanation.probabilities.shape == (2, 2, 6) and explanation.attention.shape == (2, 6)
    assert "iteration 2" in explanation.to_html()


def test_explanation_save_escapes_markup(default_model, tmp_path):
    explanation = default_model.explain(f"{QUESTION} <b>", f"{FACT} {MARKUP_TEXT}")
    for suffix in ("html", "svg", "png"):
        explanation.save(tmp_path / f"a.{suffix}")
        assert is_explanation_file(tmp_path / f"a.{suffix}")
    page = (tmp_path / "a.html").read_text()
    assert "<script" not in page and "<b>" not in page
    assert "&lt;script&gt;window.ran" in page and ">Margaret Olsen</mark>" in page
    assert explanation._repr_html_() in page
    svg_text = "".join(ElementTree.parse(tmp_path / "a.svg").getroot().itertext())
    assert "<script>window.ran" in svg_text and "$x^2$" in svg_text
    assert matplotlib.image.imread(tmp_path / "a.png").std() > 0.05
    with pytest.raises(ValueError, match=r"\.png, \.svg, \.html"):
        explanation.save(tmp_path / "a.pdf")
