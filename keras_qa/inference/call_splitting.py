"""Dividing a request into graph calls of bounded memory."""

from collections.abc import Iterator

# A call keeps the tokens of its distinct texts, logits for each row's whole context, and the hidden
# states of each question. The first two limits count characters.
_TEXT_PER_CALL = 1_000_000
_LOGITS_PER_CALL = 30_000_000
_ROWS_PER_CALL = 8192


def split_rows(questions: list[str], rows_by_context: dict[str, list[int]]) -> Iterator[list[int]]:
    """Yields the row indices of each call. The rows of a context stay together where they fit."""
    call: list[int] = []
    call_questions: set[str] = set()
    context_size = question_size = logit_count = 0
    for context in sorted(rows_by_context, key=len):
        rows = rows_by_context[context]
        context_size += len(context)
        for row in rows:
            is_new_question = questions[row] not in call_questions
            if is_new_question and question_size >= _TEXT_PER_CALL:
                yield call
                call, call_questions, question_size, logit_count = [], set(), 0, 0
            call.append(row)
            call_questions.add(questions[row])
            question_size += len(questions[row]) * is_new_question
            logit_count += len(context)
            is_full = logit_count >= _LOGITS_PER_CALL or len(call) >= _ROWS_PER_CALL
            if is_full or (row == rows[-1] and context_size >= _TEXT_PER_CALL):
                yield call
                call, call_questions = [], set()
                context_size = question_size = logit_count = 0
    if call:
        yield call
