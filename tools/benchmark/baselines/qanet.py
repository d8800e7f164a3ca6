"""QANet in plain PyTorch, equation by equation."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

Tokens = dict[str, Tensor]


def masked(logits: Tensor, mask: Tensor) -> Tensor:
    return logits.masked_fill(~mask, -1e9)


class Highway(nn.Module):
    def __init__(self, width: int, dropout: float) -> None:
        super().__init__()
        self.transform, self.gate = nn.Linear(width, width), nn.Linear(width, width)
        self.dropout = nn.Dropout(dropout)

    def forward(self, x: Tensor) -> Tensor:
        gate = torch.sigmoid(self.gate(x))
        return gate * self.dropout(F.relu(self.transform(x))) + (1 - gate) * x


class InputEmbedding(nn.Module):
    def __init__(self, words: int, word_dim: int, char_dim: int, dropout: float) -> None:
        super().__init__()
        self.words = nn.Embedding(words, word_dim).requires_grad_(False)
        self.unknown = nn.Parameter(torch.randn(word_dim))
        self.chars = nn.Embedding(1024, char_dim)
        self.char_conv = nn.Conv1d(char_dim, char_dim, 5, padding=2)
        self.highway = nn.Sequential(*(Highway(word_dim + char_dim, dropout) for _ in range(2)))
        self.word_dropout, self.char_dropout = nn.Dropout(dropout), nn.Dropout(dropout / 2)

    def forward(self, tokens: Tokens) -> Tensor:
        ids, char_ids = tokens["token_ids"], tokens["char_ids"].flatten(0, 1)
        words = torch.where(ids[..., None] == 0, self.unknown, self.words(ids))
        is_char = char_ids != 0
        chars = self.char_dropout(self.chars(char_ids) * is_char[..., None])
        chars = F.relu(self.char_conv(chars.transpose(1, 2))) * is_char[:, None]
        spelling = chars.max(dim=-1).values.unflatten(0, ids.shape)
        return self.highway(torch.cat([self.word_dropout(words), spelling], dim=-1))


class SeparableConv(nn.Module):
    def __init__(self, width: int, kernel_size: int) -> None:
        super().__init__()
        self.depthwise = nn.Conv1d(
            width, width, kernel_size, padding="same", groups=width, bias=False
        )
        self.pointwise = nn.Linear(width, width)

    def forward(self, x: Tensor, mask: Tensor) -> Tensor:
        x = self.depthwise((x * mask[..., None]).transpose(1, 2))
        return F.relu(self.pointwise(x.transpose(1, 2)))


class SelfAttention(nn.Module):
    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.heads = heads
        self.qkv, self.output = nn.Linear(width, 3 * width, bias=False), nn.Linear(width, width)

    def forward(self, x: Tensor, mask: Tensor) -> Tensor:
        query, key, value = self.qkv(x).unflatten(-1, (3, self.heads, -1)).permute(2, 0, 3, 1, 4)
        attended = F.scaled_dot_product_attention(query, key, value, mask[:, None, None, :])
        return self.output(attended.transpose(1, 2).flatten(2))


class FeedForward(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.hidden, self.output = nn.Linear(width, width), nn.Linear(width, width)

    def forward(self, x: Tensor, mask: Tensor) -> Tensor:
        return self.output(F.relu(self.hidden(x)))


class Encoder(nn.Module):
    """A stack of blocks, as one list of sublayers."""

    def __init__(
        self, blocks: int, convolutions: int, kernel: int, width: int, heads: int, dropout: float
    ) -> None:
        super().__init__()
        self.block_size, self.dropout = convolutions + 2, dropout
        self.sublayers = nn.ModuleList()
        for _ in range(blocks):
            self.sublayers.extend(SeparableConv(width, kernel) for _ in range(convolutions))
            self.sublayers.extend([SelfAttention(width, heads), FeedForward(width)])
        self.norms = nn.ModuleList(nn.LayerNorm(width, eps=1e-6) for _ in self.sublayers)
        angles = torch.arange(1000)[:, None] / 10_000 ** (torch.arange(0, width, 2) / width)
        self.register_buffer("positions", torch.stack([angles.sin(), angles.cos()], -1).flatten(1))

    def forward(self, x: Tensor, mask: Tensor) -> Tensor:
        for i, (norm, sublayer) in enumerate(zip(self.norms, self.sublayers, strict=True)):
            if i % self.block_size == 0:
                x = x + self.positions[: x.shape[1]]
            update = F.dropout(sublayer(norm(x), mask), self.dropout, self.training)
            if self.training:
                skip_rate = 0.1 * (i + 1) / len(self.sublayers)
                update = update * F.dropout(x.new_ones(len(x), 1, 1), skip_rate)
            x = x + update
        return x


class QANet(nn.Module):
    def __init__(
        self,
        words: int,
        word_dim: int = 300,
        char_dim: int = 200,
        width: int = 128,
        heads: int = 8,
        blocks: int = 7,
        dropout: float = 0.1,
    ) -> None:
        super().__init__()
        self.embedding = InputEmbedding(words, word_dim, char_dim, dropout)
        self.projection = nn.Linear(word_dim + char_dim, width)
        self.embedding_encoder = Encoder(1, 4, 7, width, heads, dropout)
        self.trilinear = nn.Parameter(torch.randn(3, width) / width**0.5)
        self.fusion = nn.Linear(4 * width, width, bias=False)
        self.model_encoder = Encoder(blocks, 2, 5, width, heads, dropout)
        self.start, self.end = (nn.Linear(2 * width, 1, bias=False) for _ in range(2))
        self.dropout = nn.Dropout(dropout)

    def forward(self, context: Tokens, question: Tokens) -> tuple[Tensor, Tensor]:
        """Start and end logits, each `(batch, context_len)`."""
        c_mask, q_mask = context["padding_mask"].bool(), question["padding_mask"].bool()
        c = self.embedding_encoder(self.projection(self.embedding(context)), c_mask)
        q = self.embedding_encoder(self.projection(self.embedding(question)), q_mask)

        w_c, w_q, w_x = self.trilinear
        affinity = (c @ w_c)[:, :, None] + (q @ w_q)[:, None, :] + (c * w_x) @ q.mT
        over_question = masked(affinity, q_mask[:, None]).softmax(-1)
        over_context = masked(affinity.mT, c_mask[:, None]).softmax(-1)
        a, b = over_question @ q, over_question @ (over_context @ c)
        x = self.fusion(torch.cat([c, a, c * a, c * b], dim=-1))

        m0 = self.model_encoder(self.dropout(x), c_mask)
        m1 = self.model_encoder(self.dropout(m0), c_mask)
        m2 = self.model_encoder(self.dropout(m1), c_mask)
        start = self.start(torch.cat([m0, m1], dim=-1)).squeeze(-1)
        end = self.end(torch.cat([m0, m2], dim=-1)).squeeze(-1)
        return masked(start, c_mask), masked(end, c_mask)

    def loss(self, context: Tokens, question: Tokens, span: Tensor, word_ids: Tensor) -> Tensor:
        start, end = self(context, question)
        return F.cross_entropy(start, span[:, 0]) + F.cross_entropy(end, span[:, 1])
