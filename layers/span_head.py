import keras
from keras import ops

from .base import Layer, register
from .ops import mask_logits
from .ops.types import Shape, Tensor


@register
class SpanHead(Layer):
    """Scores each token as the start and as the end of the answer (QANet, section 2.2).

    QANet passes `[M0; M1]` and `[M0; M2]`. For a single encoding, pass it as both arguments.

    Call arguments:
        start_features: `(batch, length, features)`.
        end_features: `(batch, length, features)`.
        start_features_mask: `(batch, length)`, for both.

    Returns:
        Start logits and end logits, each float32 `(batch, length)` and very negative at padding.

    >>> encoding = ops.ones((2, 9, 8))
    >>> [tuple(logits.shape) for logits in SpanHead()(encoding, encoding)]
    [(2, 9), (2, 9)]
    """

    def build(self, start_features_shape: Shape, end_features_shape: Shape) -> None:
        self.start_weights, self.end_weights = (
            self.add_weight(
                shape=shape[-1:],
                initializer=keras.initializers.RandomNormal(stddev=0.02),
                name=f"{side}_weights",
            )
            for side, shape in (("start", start_features_shape), ("end", end_features_shape))
        )

    def call(
        self,
        start_features: Tensor,
        end_features: Tensor,
        start_features_mask: Tensor | None = None,
    ) -> tuple[Tensor, Tensor]:
        start_logits = ops.sum(start_features * self.start_weights, axis=-1)
        end_logits = ops.sum(end_features * self.end_weights, axis=-1)
        mask = start_features_mask
        return mask_logits(start_logits, mask), mask_logits(end_logits, mask)

    def compute_mask(self, inputs: Tensor, previous_mask: Tensor | None) -> None:
        return None

    def compute_output_spec(self, start_features: Tensor, *_: Tensor, **__: Tensor) -> Tensor:
        return tuple(keras.KerasTensor(start_features.shape[:-1], "float32") for _ in range(2))
