import keras
import numpy as np
import pytest
from keras import ops

from keras_qa.models import StableOptimizer

pytestmark = pytest.mark.any_backend


def test_clipping_uses_the_norm_of_all_gradients():
    weights = [keras.Variable(0.0), keras.Variable(0.0)]
    optimizer = StableOptimizer(keras.optimizers.SGD(1.0), clip_norm=1.0)
    optimizer.apply([ops.array(3.0), ops.array(4.0)], weights)
    optimizer.apply([ops.array(0.1), ops.array(0.0)], weights)
    assert [w.numpy() for w in weights] == pytest.approx([-0.7, -0.8])


def test_pretrained_rate_applies_to_the_listed_variables_whatever_their_names():
    listed, named = keras.Variable(0.0, name="kernel"), keras.Variable(0.0, name="pretrained_head")
    optimizer = StableOptimizer(keras.optimizers.SGD(1.0), pretrained_rate=0.25)
    optimizer.set_pretrained_variables([listed])
    optimizer.apply([ops.array(1.0), ops.array(1.0)], [listed, named])
    assert [listed.numpy(), named.numpy()] == [-0.25, -1]


def test_ema_momentum_warms_up_to_average_decay():
    weight = keras.Variable(1.0)
    optimizer = StableOptimizer(keras.optimizers.SGD(1.0), average_decay=0.2)
    expected = 1.0
    for step, decay in enumerate([1 / 10, 2 / 11, 0.2, 0.2]):
        optimizer.apply([ops.array(-1.0)], [weight])
        expected = decay * expected + (1 - decay) * (step + 2)
    optimizer.set_ema_weights(True)
    assert weight.numpy() == pytest.approx(expected)
    optimizer.set_ema_weights(False)
    assert weight.numpy() == 5


@pytest.mark.parametrize("non_finite", [np.nan, np.inf])
def test_non_finite_gradient_changes_nothing(non_finite):
    weights = [keras.Variable([1.0, 2.0]), keras.Variable(3.0)]
    optimizer = StableOptimizer(keras.optimizers.AdamW(0.1, weight_decay=0.1))
    optimizer.apply([ops.ones(2), ops.ones(())], weights)
    before = [v.numpy().tolist() for v in (*weights, *optimizer.variables)]
    optimizer.apply([ops.array([1.0, non_finite]), ops.ones(())], weights)
    assert [v.numpy().tolist() for v in (*weights, *optimizer.variables)] == before
