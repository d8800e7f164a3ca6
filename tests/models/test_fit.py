"""Standard Keras training workflows. Those that depend on the train step also run on JAX."""

import keras
import numpy as np
import pytest

from keras_qa.models import MixedObjective, QuestionAnswerer, StableOptimizer
from tests import factories

EXAMPLES = factories.make_examples()


def compile_for_backend(qa, **kwargs):
    """Uses XLA only on JAX, which is too slow without it."""
    qa.compile(jit_compile=keras.backend.backend() == "jax", **kwargs)
    return qa


def make_adam(rate):
    return StableOptimizer(keras.optimizers.Adam(rate))


@pytest.mark.any_backend
@pytest.mark.parametrize(
    "name, loss", [("qanet_paper", "auto"), ("dcn_plus_paper", MixedObjective())]
)
def test_fit_evaluate_predict_and_reload(name, loss, tmp_path):
    qa = compile_for_backend(factories.make_model(name), optimizer=make_adam(0.02), loss=loss)
    dataset = qa.dataset(EXAMPLES, batch_size=16)
    logs = qa.fit(dataset.repeat(), steps_per_epoch=150, validation_data=dataset, verbose=0).history
    assert logs["val_f1"] == logs["val_exact_match"] == [100]
    terms = set(MixedObjective.logged_terms) if loss != "auto" else set()
    assert {key for key in logs if "val_" not in key} == {"loss", "f1", "exact_match"} | terms
    assert qa.task_log_variances.numpy().any() == bool(terms)

    qa.save(tmp_path / "model.keras")
    reloaded = keras.saving.load_model(tmp_path / "model.keras")
    assert int(reloaded.optimizer.iterations.numpy()) == 150
    assert type(reloaded.loss) is type(qa.loss)
    predicted = reloaded.predict(dataset, verbose=0)
    ((_, y, _),) = qa.dataset(EXAMPLES, batch_size=16, shuffle=False).as_numpy_iterator()
    spans = np.stack([predicted["start"], predicted["end"]], axis=1)
    assert spans.tolist() == y["spans"][0, predicted["example_index"], 0].tolist()


def test_compile_accepts_a_custom_loss_optimizer_and_metrics():
    qa, optimizer = factories.make_model(l2=0), keras.optimizers.SGD(0.1)
    dataset = qa.dataset(EXAMPLES, batch_size=6)  # the last pack has empty slots
    default = compile_for_backend(qa).evaluate(dataset, verbose=0, return_dict=True)
    keras_loss = keras.losses.SparseCategoricalCrossentropy(from_logits=True)
    compile_for_backend(
        qa, optimizer=optimizer, loss=keras_loss, metrics=["sparse_categorical_accuracy"]
    )
    custom = qa.evaluate(dataset, verbose=0, return_dict=True)
    assert custom["loss"] == pytest.approx(default["loss"] / 2, rel=1e-4)  # a mean of start and end
    logs = qa.fit(dataset, epochs=10, verbose=0).history
    assert qa.optimizer is optimizer
    assert logs["sparse_categorical_accuracy"][-1] > custom["sparse_categorical_accuracy"]


def test_l2_is_a_term_of_the_loss():
    qa = factories.make_model(l2=0)
    x, y, weights = keras.tree.map_structure(
        keras.ops.convert_to_tensor, next(qa.dataset(EXAMPLES).as_numpy_iterator())
    )
    outputs = qa(x)
    plain, qa.l2 = float(qa.compute_loss(x, y, outputs, weights)), 0.01
    squares = sum(np.square(weight.numpy()).sum() for weight in qa.trainable_weights)
    assert float(qa.compute_loss(x, y, outputs, weights)) == pytest.approx(plain + 0.01 * squares)


@pytest.mark.any_backend
def test_callbacks_see_and_restore_the_ema_weights():
    qa = compile_for_backend(factories.make_model(), optimizer=make_adam(0.02))
    train, validation = qa.dataset(EXAMPLES, 4), qa.dataset(EXAMPLES, 4)
    # Maximizing the loss makes the first epoch the best, and stops early.
    callbacks = [
        keras.callbacks.EarlyStopping(
            "val_loss", patience=3, mode="max", restore_best_weights=True
        ),
        keras.callbacks.ReduceLROnPlateau("val_f1", factor=0.5, patience=1, min_delta=1000),
    ]
    logs = qa.fit(
        train, epochs=9, validation_data=validation, callbacks=callbacks, verbose=0
    ).history
    assert callbacks[1].mode == "max"
    assert logs["learning_rate"] == pytest.approx([0.02, 0.02, 0.01, 0.005])
    restored = qa.evaluate(validation, verbose=0, return_dict=True)
    assert restored["loss"] == pytest.approx(logs["val_loss"][0], rel=1e-5)
    assert restored["loss"] > 1.05 * logs["val_loss"][-1]


def test_fit_continues_from_raw_weights_and_ends_on_the_ema():
    def fit_weights(decay):
        keras.utils.set_random_seed(0)
        optimizer = StableOptimizer(keras.optimizers.SGD(0.1), average_decay=decay)
        qa = compile_for_backend(factories.make_model(), optimizer=optimizer)
        qa.fit(qa.dataset(EXAMPLES, 8), epochs=3, verbose=0)
        final = qa.trainable_weights[0].numpy().copy()
        optimizer.set_ema_weights(False)
        return final, qa.trainable_weights[0].numpy()

    (unaveraged, _), (averaged, trained) = fit_weights(0.0), fit_weights(0.99)
    np.testing.assert_allclose(trained, unaveraged, atol=1e-5)
    assert np.abs(averaged - unaveraged).max() > 1e-4


@pytest.mark.any_backend
def test_fit_skips_a_batch_with_a_non_finite_gradient():
    qa = compile_for_backend(factories.make_model())
    before = qa.get_weights()
    qa.fit(qa.dataset(EXAMPLES).map(lambda x, y, w: (x, y, w * np.nan)), verbose=0)
    assert all(np.array_equal(a, b) for a, b in zip(before, qa.get_weights(), strict=True))


@pytest.mark.parametrize("dtype", ["mixed_float16", "mixed_bfloat16"])
def test_mixed_precision_trains_and_loads_as_float32(dtype, tmp_path):
    qa = compile_for_backend(
        factories.make_model(dtype=dtype, match_hints=True), optimizer=make_adam(0.01)
    )
    losses = qa.fit(qa.dataset(EXAMPLES, 8), epochs=12, verbose=0).history["loss"]
    assert losses[-1] < 0.7 * losses[0]
    qa.save_to_preset(tmp_path)
    loaded = QuestionAnswerer.from_preset(tmp_path).backbone
    assert loaded.token_encoder.compute_dtype == loaded.reader.compute_dtype == "float32"
