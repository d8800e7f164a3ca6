"""The settings of a training run. `docs/settings.md` is their full reference."""

import dataclasses
import difflib
import math
from collections.abc import Mapping
from typing import Any, Literal

from keras_qa.batching.packing import MAX_BUCKETS
from keras_qa.data.downloads import GLOVE_NAME
from keras_qa.models import (
    Backbone,
    ContextualEncoder,
    DCNBackbone,
    DCNPlusBackbone,
    QANetBackbone,
    TokenEncoder,
    WordEncoder,
    WordPieceEncoder,
)
from keras_qa.training.overrides import get_argument_types, parse_override

BACKBONES: dict[str, type[Backbone]] = {
    "qanet": QANetBackbone,
    "dcn": DCNBackbone,
    "dcn_plus": DCNPlusBackbone,
}
TOKEN_ENCODERS: dict[str, type[TokenEncoder]] = {
    "words": WordEncoder,
    "word_pieces": WordPieceEncoder,
    "contextual": ContextualEncoder,
}
_ENCODER_PREFIX = "encoder."
# Constructor arguments that the rest of the recipe determines.
_DERIVED_ARGUMENTS = {"token_encoder", "vocabulary_size", "dtype", "seed", "kwargs"}
_BERT_ARGUMENTS = {"embedding_dim", "num_heads", "intermediate_dim", "epsilon", "max_length"}
_NON_SETTINGS = {"model", "name", "overrides"}
_POSITIVE_SETTINGS = (
    "epochs",
    "steps",
    "budget_seconds",
    "minutes",
    "batch_size",
    "learning_rate",
    "lora_rank",
    "checkpoint_steps",
    "max_buckets",
    "steps_per_call",
    "cpu_batch_length",
)
_NON_NEGATIVE_SETTINGS = (
    "negatives",
    "noise",
    "warmup_steps",
    "weight_decay",
    "pretrained_rate",
    "seed",
)
_FRACTION_SETTINGS = ("validation_share", "beta_1", "beta_2", "average_decay")


@dataclasses.dataclass(frozen=True)
class ModelRecipe:
    """Describes an untrained model.

    Attributes:
        architecture: A key of `BACKBONES`.
        backbone: Constructor arguments of that backbone.
        tokens: A key of `TOKEN_ENCODERS`.
        encoder: Constructor arguments of that token encoder.
        vectors: The pretrained embeddings. For `words`, a GloVe or fastText text file, or `None`
            to learn them; otherwise a BERT-family checkpoint.
        max_words: How many words of that file, or else of the training data, are kept.
        reader_from: A QANet preset whose weights initialize everything after the token encoder.
        window_length: The number of tokens in a sliding window.
        max_question_length: The maximum number of tokens in a question.
        max_answer_length: The maximum number of tokens in an answer.
        no_answer_threshold: The initial threshold, or `None` for a model that always answers.
        l2: The factor of the L2 penalty on all trainable weights.
    """

    architecture: str
    backbone: Mapping[str, Any] = dataclasses.field(default_factory=dict)
    tokens: str = "words"
    encoder: Mapping[str, Any] = dataclasses.field(default_factory=dict)
    vectors: str | None = GLOVE_NAME
    max_words: int = 100_000
    reader_from: str | None = None
    window_length: int = 400
    max_question_length: int = 50
    max_answer_length: int = 30
    no_answer_threshold: float | None = None
    l2: float = 0.0


@dataclasses.dataclass(frozen=True)
class Recipe:
    """Describes a training run. The defaults are those for fine-tuning a preset.

    Attributes:
        model: The model to build, or `None` to fine-tune a preset.
        epochs: Passes over the data. `None` means 3, or more if the data is small.
        steps: Optimizer steps, which take precedence over `epochs`.
        budget_seconds: Shortens the run and its linear schedule to this much time in steps.
        minutes: Interrupts the run after this much time. The same call resumes it.
        batch_size: Questions in a step, over all devices.
        data_weights: The sampling weight of each training file. By default, its size.
        negatives: Negative samples per question, for a model that can predict no answer.
        hard_negatives: Whether they favour the windows that resemble their question.
        verify_negatives: Whether fine-tuning keeps a negative sample from another context only if
            the preset also predicts no answer for it.
        noise: A factor on the rates of `batching.noise.add_noise`.
        objective: The loss. `auto` is `distillation` for soft labels, and else `cross_entropy`.
        optimizer: `muon` updates the matrices, and leaves all other weights to Adam.
        learning_rate: The peak learning rate.
        schedule: `linear` warms up and decays to zero. `constant` warms up logarithmically.
        warmup_steps: The length of the warm-up.
        beta_1: Adam's decay of the first moment.
        beta_2: Adam's decay of the second moment.
        weight_decay: Decoupled weight decay.
        clip_norm: The maximum global norm of the gradient.
        average_decay: The momentum of the exponential moving average (EMA) of the weights.
        pretrained_rate: The learning rate multiplier of a `ContextualEncoder`.
        freeze_embeddings: Whether fine-tuning freezes the preset's token embeddings.
        lora_rank: Fine-tunes only LoRA matrices of this rank.
        validation_share: The fraction of questions that is held out if there is no validation
            data. `None` means a tenth, or more if the data is small.
        checkpoint_steps: Steps between checkpoints and log entries.
        litert: Whether the output directory also gets a LiteRT model.
        precision: A Keras dtype policy. `auto` is `mixed_bfloat16` where that is faster.
        xla: Whether XLA compiles the step. By default, only where that shortens the run.
        max_buckets: The maximum number of padded batch shapes. XLA compiles each separately.
        steps_per_call: Keras's `steps_per_execution`. Step counts round up to a multiple of it.
        seed: Seeds the weights, dropout, the data order, the noise and the negative samples.
        cpu_batch_length: Without a GPU, scales a batch by `cpu_batch_length / window length`
            where that is below 1.
        cpu_xla: Whether XLA is the default for a long run without a GPU.
        name: The built-in recipe that this one derives from.
        overrides: The names of the settings that `replace` has set.
    """

    model: ModelRecipe | None = None
    epochs: float | None = None
    steps: int | None = None
    budget_seconds: float | None = None
    minutes: float | None = None
    batch_size: int = 16
    data_weights: tuple[float, ...] = ()
    negatives: float = 0.5
    hard_negatives: bool = True
    verify_negatives: bool = True
    noise: float = 0.0
    objective: Literal["auto", "cross_entropy", "mixed", "distillation"] = "auto"
    optimizer: Literal["adam", "muon", "sgd"] = "adam"
    learning_rate: float = 6e-4
    schedule: Literal["linear", "constant"] = "linear"
    warmup_steps: int = 10
    beta_1: float = 0.9
    beta_2: float = 0.999
    weight_decay: float = 0.0
    clip_norm: float | None = 5.0
    average_decay: float = 0.9999
    pretrained_rate: float = 0.1
    freeze_embeddings: bool = True
    lora_rank: int | None = None
    validation_share: float | None = None
    checkpoint_steps: int | None = None
    litert: bool = True
    precision: Literal["auto", "float32", "mixed_bfloat16", "mixed_float16"] = "auto"
    xla: bool | None = None
    max_buckets: int = MAX_BUCKETS
    steps_per_call: int = 1
    seed: int = 0
    cpu_batch_length: int | None = None
    cpu_xla: bool = True
    name: str | None = None
    overrides: frozenset[str] = frozenset()

    def __post_init__(self) -> None:
        for names, is_valid, expected in (
            (_POSITIVE_SETTINGS, lambda value: 0 < value < math.inf, "positive and finite"),
            (_NON_NEGATIVE_SETTINGS, lambda value: 0 <= value < math.inf, "finite and at least 0"),
            (_FRACTION_SETTINGS, lambda value: 0 <= value < 1, "at least 0 and below 1"),
        ):
            for name in names:
                if (value := getattr(self, name)) is not None and not is_valid(value):
                    raise ValueError(f"`{name}` must be {expected}. Received: {name}={value}")
        if not all(weight > 0 for weight in self.data_weights):
            raise ValueError(f"`data_weights` must be positive. Received: {self.data_weights}")

    def get_settings(self) -> dict[str, Any]:
        """Returns every value that the recipe states, under the name that `replace` takes."""
        values = dataclasses.asdict(self)
        model = values["model"] or {}
        encoder = {_ENCODER_PREFIX + name: v for name, v in model.pop("encoder", {}).items()}
        training = {name: value for name, value in values.items() if name not in _NON_SETTINGS}
        return model.pop("backbone", {}) | encoder | model | training

    def get_setting_types(self, tokens: str | None = None) -> dict[str, dict[str, Any]]:
        """Returns the type of each setting by section, for the token encoder `tokens` if given."""
        types = {"training": get_argument_types(Recipe, _NON_SETTINGS)}
        if self.model is None:
            return types
        tokens = self.model.tokens if tokens is None else tokens
        if tokens not in TOKEN_ENCODERS:
            raise ValueError(
                f"`tokens` must be one of {', '.join(TOKEN_ENCODERS)}. Received: {tokens!r}"
            )
        types["model"] = get_argument_types(ModelRecipe, {"architecture", "backbone", "encoder"})
        # A subclass forwards the arguments that it does not declare to its base class.
        classes = BACKBONES[self.model.architecture].__mro__
        types["backbone"] = {
            name: annotation
            for cls in classes[: classes.index(Backbone)]
            for name, annotation in get_argument_types(
                vars(cls)["__init__"], _DERIVED_ARGUMENTS
            ).items()
        }
        excluded = _DERIVED_ARGUMENTS | (_BERT_ARGUMENTS if tokens == "contextual" else set())
        encoder = get_argument_types(TOKEN_ENCODERS[tokens].__init__, excluded)
        types["encoder"] = {_ENCODER_PREFIX + name: value for name, value in encoder.items()}
        return types

    def replace(self, settings: Mapping[str, Any]) -> "Recipe":
        """Returns a copy with `settings` overridden. A string is parsed as the setting's type.

        A name is an attribute of `Recipe` or `ModelRecipe`, an argument of the backbone, or
        `encoder.` followed by an argument of the token encoder.

        >>> Recipe(ModelRecipe("qanet")).replace({"num_heads": "0"}).model.backbone
        {'num_heads': 0}
        """
        if "epochs" in settings:
            settings = {"steps": None, **settings}  # `steps` would take precedence
        return dataclasses.replace(self._apply(settings), overrides=self.overrides | {*settings})

    def replace_defaults(self, settings: Mapping[str, Any]) -> "Recipe":
        """Returns a copy with those of `settings` that it has and that are not overridden."""
        names = {name for section in self.get_setting_types().values() for name in section}
        return self._apply({k: v for k, v in settings.items() if k in names - self.overrides})

    def _apply(self, settings: Mapping[str, Any]) -> "Recipe":
        types = self.get_setting_types(settings.get("tokens"))
        sections = {name: section for section, names in types.items() for name in names}
        changes: dict[str, dict[str, Any]] = {section: {} for section in types}
        for name, value in settings.items():
            if name not in sections:
                close = difflib.get_close_matches(name, sections, n=1)
                hint = f"Did you mean {close[0]!r}?" if close else f"Use: {', '.join(sections)}."
                raise ValueError(f"Unknown setting {name!r}. {hint}")
            parsed = parse_override(name, value, types[sections[name]][name])
            changes[sections[name]][name.removeprefix(_ENCODER_PREFIX)] = parsed

        model = self.model
        if model:
            # A different token encoder may lack some arguments of the previous one.
            kept = {
                k: v for k, v in model.encoder.items() if _ENCODER_PREFIX + k in types["encoder"]
            }
            model = dataclasses.replace(
                model,
                backbone={**model.backbone, **changes["backbone"]},
                encoder=kept | changes["encoder"],
                **changes["model"],
            )
        return dataclasses.replace(self, model=model, **changes["training"])
