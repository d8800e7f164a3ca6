"""A local web UI for trying the presets, built with Gradio."""

import contextlib
import functools
import os
import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from keras_qa import presets
from keras_qa.retrieval import DocumentIndex, load_document
from keras_qa.retrieval.document import Document
from keras_qa.retrieval.loaders import MAX_FILE_BYTES
from keras_qa.visualization.comparison import compare_models, format_paragraph

_SAMPLE_QUESTION = "Who designed the lighthouse?"
_SAMPLE_TEXT = (
    "The lighthouse at Skerry Point was designed by Margaret Olsen and completed in 1874. Its "
    "lamp burned whale oil until 1902, when the keeper, Tom Reilly, changed it to paraffin."
)
# Forwards a drop anywhere on the page to the file input. By default a browser opens the file.
_HEAD = """<script>
for (const type of ["dragover", "drop"]) {
  addEventListener(type, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    const input = document.querySelector("input[type=file]");
    if (type === "drop" && input) {
      input.files = event.dataTransfer.files;
      input.dispatchEvent(new Event("change", { bubbles: true }));
    }
  }, { capture: true });
}
</script>"""
_CSS = """
#ask { background: #1d4ed8; border-color: #1d4ed8; color: #fff; }
#result table { margin: 0; overflow-wrap: anywhere; }
#result th, #result td { padding: 0.2em 0.4em; }
.html-container { padding: 0 !important; }
#result caption { font-weight: bold; text-align: left; }
#result th, #result td:nth-child(n+3) { white-space: nowrap; }
"""

Source = Document | DocumentIndex


@contextlib.contextmanager
def serve_demo(
    load_model: Callable[[str], Any], extra_presets: Sequence[str] = (), port: int | None = None
) -> Iterator[Any]:
    """Serves the page on loopback and yields its `gradio.Blocks`. Deletes the uploads on exit.

    Args:
        load_model: Takes a preset and returns a `QuestionAnswerer`.
        extra_presets: Offered before the built-in presets.
        port: By default, the first free one from 7860.
    """
    gr = _import_gradio()
    names = list(dict.fromkeys([*extra_presets, presets.DEFAULT, *presets.list_builtin_presets()]))
    with contextlib.ExitStack() as stack:
        upload_directory = stack.enter_context(tempfile.TemporaryDirectory(prefix="keras_qa-"))
        os.environ["GRADIO_TEMP_DIR"] = upload_directory
        stack.callback(os.environ.pop, "GRADIO_TEMP_DIR")
        page = _build_page(load_model, names, Path(upload_directory))
        try:
            page.launch(
                server_name="127.0.0.1",
                server_port=port,
                share=False,
                quiet=True,
                max_file_size=MAX_FILE_BYTES,
                prevent_thread_lock=True,
                footer_links=[],
                head=_HEAD,
                css=_CSS,
                # The default theme fetches its fonts from the web.
                theme=gr.themes.Default(font=["sans-serif"], font_mono=["monospace"]),
            )
        except (OSError, OverflowError) as error:
            message = f"Port {port or 7860} is not available. Choose another with --port."
            raise ValueError(message) from error
        stack.callback(page.close, verbose=False)
        yield page


def _build_page(load_model: Callable[[str], Any], names: list[str], upload_directory: Path) -> Any:
    gr = _import_gradio()

    @functools.cache
    def get_model(name: str) -> Any:
        model = load_model(name)
        model.answer(_SAMPLE_QUESTION, _SAMPLE_TEXT)  # keeps tracing out of the reported time
        return model

    def ask_models(question: str, text: str, source: Source | None, selected: list[str]) -> str:
        if not (question.strip() and (source or text.strip()) and selected):
            return format_paragraph("Enter a question and a text or files, and select a preset.")
        try:
            models = {name: get_model(name) for name in selected}
            return compare_models(models, question, source or Document.from_text(text))
        except ValueError as error:
            return format_paragraph(str(error))

    def attach_files(paths: list[str]) -> tuple[Any, ...]:
        source, messages = _load_uploads(paths, upload_directory)
        text = source.text if isinstance(source, Document) else ""
        # Emptying the file component keeps it a drop target, and the old result is stale.
        return source, text, "".join(map(format_paragraph, messages)), None, ""

    with gr.Blocks(title="keras_qa", analytics_enabled=False) as page:
        source = gr.State()
        gr.Markdown("**keras_qa**: ask a question of your own text. It stays on this machine.")
        with gr.Row(equal_height=True):
            text = gr.Textbox(
                _SAMPLE_TEXT, label="Text", lines=5, max_lines=5, scale=3, elem_id="text"
            )
            files = gr.File(
                label="Or text, HTML, PDF or Word files",
                file_count="multiple",
                height=170,
                min_width=300,
            )
        status = gr.HTML(elem_id="status")
        choices = [(_describe_preset(name), name) for name in names]
        selected = gr.CheckboxGroup(choices, value=names[:1], label="Presets", container=False)
        with gr.Row(equal_height=True):
            question = gr.Textbox(
                _SAMPLE_QUESTION, label="Question", container=False, scale=5, elem_id="question"
            )
            button = gr.Button("Ask", variant="primary", elem_id="ask")
        result = gr.HTML(elem_id="result")

        # One queue for uploads and questions keeps their results in the order of the requests.
        options = {"concurrency_id": "page", "trigger_mode": "multiple"}
        files.upload(attach_files, files, [source, text, status, files, result], **options)
        text.input(lambda: (None, ""), None, [source, status], show_progress="hidden")
        inputs = [question, text, source, selected]
        gr.on([button.click, question.submit], ask_models, inputs, result, **options)
    return page


def _load_uploads(paths: list[str], upload_directory: Path) -> tuple[Source | None, list[str]]:
    """Returns a document for one file or an index for several, and the status messages."""
    source: Source | None
    if len(paths) == 1:
        try:
            source, errors = load_document(paths[0]), {}
        except (ValueError, ImportError) as error:
            source, errors = None, {paths[0]: str(error)}
    else:
        source = DocumentIndex(tempfile.mkdtemp(dir=upload_directory))
        errors = source.update(paths).skipped
    refused = {Path(path).resolve() for path in errors}
    names = [Path(path).name for path in paths if Path(path).resolve() not in refused]
    messages = [f"Attached: {', '.join(names)}"] if names else []
    messages += [f"Refused: {e.replace(str(path), Path(path).name)}" for path, e in errors.items()]
    return source if names else None, messages


def _describe_preset(name: str) -> str:
    metadata = presets.read_metadata(presets.resolve_preset(name))
    architecture = metadata["model"]["backbone"]["class_name"].removesuffix("Backbone")
    return f"{name} ({architecture}, {metadata['parameters'] / 1e6:.1f}M parameters)"


def _import_gradio() -> Any:
    try:
        import gradio
    except ImportError as error:
        raise ImportError(
            f'The demo needs the extra "demo": pip install ".[demo]" ({error})'
        ) from None
    return gradio
