import pytest
import tensorflow as tf


def test_flop_count_includes_forward_and_backward_passes():
    pytest.importorskip("cpuinfo")
    from tools.benchmark.flops import count_matmul_flops

    def step(batch):
        with tf.GradientTape() as tape:
            tape.watch(batch)
            product = batch[0] @ batch[1]
        tape.gradient(product, batch)

    assert (
        count_matmul_flops(step, [tf.ones((7, 2, 3)), tf.ones((7, 3, 5))]) == 3 * 2 * 7 * 2 * 3 * 5
    )
