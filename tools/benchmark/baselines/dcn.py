"""DCN and DCN+ in plain PyTorch, equation by equation."""

import collections
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from tools.benchmark.baselines.qanet import Tokens, masked


class LSTM(nn.Module):
    """Each direction runs on padded rows, because packing them turns off oneDNN's fused kernel."""

    def __init__(self, inputs: int, units: int, directions: int, dropout: float) -> None:
        super().__init__()
        self.lstms = nn.ModuleList(
            nn.LSTM(inputs, units, batch_first=True) for _ in range(directions)
        )
        self.dropout = nn.Dropout(dropout)

    def forward(self, x: Tensor, mask: Tensor) -> Tensor:
        x = self.dropout(x)
        states = [self.lstms[0](x)[0]]
        if len(self.lstms) == 2:
            rows = torch.arange(len(x))[:, None]
            reverse = (mask.sum(1, keepdim=True) - 1 - torch.arange(x.shape[1])) % x.shape[1]
            states.append(self.lstms[1](x[rows, reverse])[0][rows, reverse])
        return torch.cat(states, dim=-1) * mask[..., None]


class Coattention(nn.Module):
    def __init__(self, width: int, sentinel: bool) -> None:
        super().__init__()
        self.sentinels = nn.Parameter(torch.zeros(2, width)) if sentinel else None

    def forward(self, d: Tensor, q: Tensor, d_mask: Tensor, q_mask: Tensor) -> list[Tensor]:
        m, n = d.shape[1], q.shape[1]
        if self.sentinels is not None:
            d = torch.cat([d, self.sentinels[0].expand(len(d), 1, -1)], dim=1)
            q = torch.cat([q, self.sentinels[1].expand(len(q), 1, -1)], dim=1)
            d_mask, q_mask = F.pad(d_mask, (0, 1), value=True), F.pad(q_mask, (0, 1), value=True)
        affinity = d @ q.mT
        a_q = masked(affinity, q_mask[:, None]).softmax(-1) * d_mask[..., None]
        a_d = masked(affinity.mT, d_mask[:, None]).softmax(-1) * q_mask[..., None]
        s_q = a_d @ d
        return [(a_q @ q)[:, :m], s_q[:, :n], (a_q @ s_q)[:, :m]]


class Experts(nn.Module):
    """Each row goes through its best two experts only."""

    def __init__(self, inputs: int, units: int, count: int) -> None:
        super().__init__()
        self.gate = nn.Linear(inputs, count, bias=False)
        self.experts = nn.ModuleList(nn.Linear(inputs, units) for _ in range(count))

    def forward(self, x: Tensor) -> Tensor:
        rows = x.flatten(0, 1)
        logits, chosen = self.gate(rows).topk(2)
        order = chosen.flatten().argsort()
        counts = chosen.flatten().bincount(minlength=len(self.experts)).tolist()
        groups = rows.index_select(0, order // 2).split(counts)
        outputs = torch.cat([expert(g) for expert, g in zip(self.experts, groups, strict=True)])
        outputs = outputs.index_select(0, order.argsort()).unflatten(0, (-1, 2))
        return (logits.softmax(-1)[..., None] * outputs).sum(1).unflatten(0, x.shape[:2])


class Maxout(nn.Module):
    def __init__(self, inputs: int, units: int, pool: int) -> None:
        super().__init__()
        self.linear, self.pool = nn.Linear(inputs, pool * units), pool

    def forward(self, x: Tensor) -> Tensor:
        pieces = self.linear(x).unflatten(-1, (self.pool, -1))
        # `max` has the cheaper gradient, and `amax` the cheaper forward pass.
        return pieces.max(dim=-2).values if self.training else pieces.amax(dim=-2)


class HMN(nn.Module):
    def __init__(self, h: int, pool: int, experts: int) -> None:
        super().__init__()
        self.summary = nn.Linear(5 * h, h, bias=False)
        self.first = Experts(3 * h, h, experts) if experts else Maxout(3 * h, h, pool)
        self.second, self.third = Maxout(h, h, pool), Maxout(2 * h, 1, pool)

    def forward(self, u: Tensor, state: Tensor, u_start: Tensor, u_end: Tensor) -> Tensor:
        r = torch.tanh(self.summary(torch.cat([state, u_start, u_end], dim=-1)))
        m1 = self.first(torch.cat([u, r[:, None].expand(-1, u.shape[1], -1)], dim=-1))
        return self.third(torch.cat([m1, self.second(m1)], dim=-1)).squeeze(-1)


class Run(NamedTuple):
    """One run of the decoder. `loss` is the negative log-probability of its targets."""

    start_logits: Tensor
    end_logits: Tensor
    span: Tensor
    loss: Tensor


class Decoder(nn.Module):
    def __init__(self, h: int, pool: int, experts: int) -> None:
        super().__init__()
        self.cell = nn.LSTMCell(4 * h, h)
        self.start, self.end = HMN(h, pool, experts), HMN(h, pool, experts)

    def forward(self, u: Tensor, mask: Tensor, target: Tensor | None, sample: bool = False) -> Run:
        """A sampled run is scored on its own draws, and a greedy one on `target`."""

        def choose(logits: Tensor) -> Tensor:
            return logits.softmax(-1).multinomial(1)[:, 0] if sample else logits.argmax(-1)

        rows, state = torch.arange(len(u)), None
        running = torch.ones(len(u), dtype=torch.bool)
        run = Run(u[..., 0], u[..., 0], torch.zeros(len(u), 2, dtype=torch.long), u.new_zeros(()))
        for iteration in range(4):
            u_start, u_end = u[rows, run.span[:, 0]], u[rows, run.span[:, 1]]
            state = self.cell(torch.cat([u_start, u_end], dim=-1), state)
            alpha = masked(self.start(u, state[0], u_start, u_end), mask)
            start = choose(alpha)
            beta = masked(self.end(u, state[0], u[rows, start], u_end), mask)
            span = torch.stack([start, choose(beta)], dim=1)

            labels = span if target is None else target
            loss = F.cross_entropy(torch.stack([alpha, beta], dim=-1), labels, reduction="none")
            moved = (span != run.span).any(dim=1) | (iteration == 0)
            run = Run(
                torch.where(running[:, None], alpha, run.start_logits),
                torch.where(running[:, None], beta, run.end_logits),
                torch.where(running[:, None], span, run.span),
                run.loss + running * loss.sum(dim=1),
            )
            running = running & moved
        return run


class DCN(nn.Module):
    def __init__(
        self,
        words: int,
        plus: bool = False,
        word_dim: int = 300,
        h: int = 200,
        pool: int = 16,
        dropout: float = 0.3,
    ) -> None:
        super().__init__()
        self.plus, width = plus, 2 * h if plus else h
        self.words = nn.Embedding(words, word_dim).requires_grad_(False)
        self.encoder = LSTM(word_dim, h, 2 if plus else 1, dropout)
        self.projection = nn.Linear(width, width)
        self.coattention = Coattention(width, sentinel=True)
        if plus:
            self.second_encoder = LSTM(width, h, 2, dropout)
            self.second_coattention = Coattention(width, sentinel=False)
            self.log_variances = nn.Parameter(torch.zeros(2))
        self.fusion = LSTM((6 if plus else 3) * width, h, 2, dropout)
        self.decoder = Decoder(h, pool, experts=pool if plus else 0)

    def encode(self, context: Tokens, question: Tokens) -> tuple[Tensor, Tensor]:
        d_mask, q_mask = context["padding_mask"].bool(), question["padding_mask"].bool()
        words = self.words(context["token_ids"])
        if self.plus and self.training:
            words = words * (torch.rand(*d_mask.shape, 1) >= 0.075)
        e_d = self.encoder(words, d_mask)
        e_q = torch.tanh(self.projection(self.encoder(self.words(question["token_ids"]), q_mask)))
        s_d, s_q, c_d = self.coattention(e_d, e_q, d_mask, q_mask)
        parts = [e_d, s_d, c_d]
        if self.plus:
            e2_d, e2_q = self.second_encoder(s_d, d_mask), self.second_encoder(s_q, q_mask)
            s2_d, _, c2_d = self.second_coattention(e2_d, e2_q, d_mask, q_mask)
            parts = [e_d, e2_d, s_d, s2_d, c_d, c2_d]
        return self.fusion(torch.cat(parts, dim=-1), d_mask), d_mask

    def forward(self, context: Tokens, question: Tokens) -> tuple[Tensor, Tensor]:
        """The last start and end logits, each `(batch, context_len)`."""
        run = self.decoder(*self.encode(context, question), None)
        return run.start_logits, run.end_logits

    def loss(self, context: Tokens, question: Tokens, span: Tensor, word_ids: Tensor) -> Tensor:
        """In training, DCN+ has the mixed objective. All else is cumulative cross entropy."""
        u, mask = self.encode(context, question)
        greedy = self.decoder(u, mask, span)
        if not (self.plus and self.training):
            return greedy.loss.mean()
        sampled = self.decoder(u, mask, None, sample=True)
        advantage = f1(word_ids, sampled.span, span) - f1(word_ids, greedy.span, span)
        surrogate = (advantage * sampled.loss).mean()
        policy_loss = (-advantage.mean() - surrogate).detach() + surrogate
        losses, v = torch.stack([greedy.loss.mean(), policy_loss]), self.log_variances.clamp(-3, 3)
        return (0.5 * torch.exp(-v) * losses + v).sum()


def f1(word_ids: Tensor, predicted: Tensor, gold: Tensor) -> Tensor:
    scores = []
    for words, *spans in zip(word_ids.tolist(), predicted.tolist(), gold.tolist(), strict=True):
        a, b = (collections.Counter(filter(None, words[s : e + 1])) for s, e in spans)
        scores.append(2 * (a & b).total() / max(a.total() + b.total(), 1))
    return torch.tensor(scores)
