import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from keras_qa.runtime.windows import count_windows, locate_windows


@given(st.integers(0, 200), st.integers(1, 30), st.data())
def test_scored_ranges_tile_the_text_with_the_fewest_windows(text_length, window_length, data):
    sizes = text_length, window_length, data.draw(st.integers(0, window_length - 1))
    windows = locate_windows(np.arange(count_windows(*sizes)), *sizes)
    scored = []
    for start, length, scored_start, scored_end in zip(*windows, strict=True):
        assert 0 <= scored_start < scored_end <= length <= window_length
        scored += range(start + scored_start, start + scored_end)
    assert scored == list(range(text_length))
    assert all((windows.token_start + windows.length)[:-1] < text_length)
