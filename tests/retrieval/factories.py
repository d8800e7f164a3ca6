"""Small documents in each format, and a reader that needs no model."""

import re

import pytest

FACT = "The lighthouse at Skerry Point was designed by Margaret Olsen in 1874."
QUESTION = "Who designed the lighthouse at Skerry Point?"
FILLER = "Sheep graze on the hills, and the ferry leaves twice a week."


class NameReader:
    """Answers with each pair of capitalized words that follows "by"."""

    def __init__(self, score=0.9):
        self.score = score
        self.contexts = []

    def answer(self, question, context, top_k):
        self.contexts = context
        return [self.find_names(text)[:top_k] for text in context]

    def find_names(self, text):
        answers = [
            {"answer": match[0], "score": self.score, "start": match.start(), "end": match.end()}
            for match in re.finditer(r"(?<=by\s)[A-Z]\w+\s[A-Z]\w+", text)
        ]
        return answers or [{"answer": "", "score": 0.0, "start": 0, "end": 0}]


def write_files(directory, files):
    for name, content in files.items():
        path = directory / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return directory


def write_pdf(path, pages):
    import matplotlib
    from matplotlib.backends.backend_pdf import PdfPages
    from matplotlib.figure import Figure

    pytest.importorskip("pypdfium2")
    with matplotlib.rc_context({"pdf.use14corefonts": True}), PdfPages(path) as pdf:
        for text in pages:
            figure = Figure(figsize=(12, 3))
            figure.text(0.05, 0.5, text, weight="medium")
            pdf.savefig(figure)
    return path


def write_word(path):
    """Writes a heading, `FILLER`, `FACT` and a table of two rows."""
    document = pytest.importorskip("docx").Document()
    document.add_heading("Coast", level=1)
    document.add_paragraph(FILLER)
    document.add_paragraph(FACT)
    table = document.add_table(rows=2, cols=2)
    for index, text in enumerate(["Keeper", "Year", "Tom Reilly", "1902"]):
        table.cell(*divmod(index, 2)).text = text
    document.save(path)
    return path
