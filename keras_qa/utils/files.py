"""Size-limited reads, checks of output paths, and atomic writes."""

import contextlib
import gzip
import io
import json
import os
import shutil
import tempfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, BinaryIO, TextIO, cast

from keras_qa.utils.limits import MAX_PIPE_BYTES, MAX_TEXT_BYTES, get_decompression_limit

# Prefix of the temporary directories of `atomic_write`. A killed process leaves them behind.
PARTIAL_PREFIX = ".partial-"
_CHUNK_BYTES = 1 << 20
_HEAD_BYTES = 4096


@contextlib.contextmanager
def open_binary(path: str | Path, max_bytes: int | None = None) -> Iterator[BinaryIO]:
    """Opens a file or a pipe as a seekable stream, through gzip if the name ends in `.gz`.

    Raises:
        ValueError: Before anything is yielded, if the content exceeds `max_bytes` or the limit for
            a pipe or a compressed file.
    """
    with Path(path).open("rb") as opened:
        file = opened if Path(path).is_file() else _buffer_pipe(opened, path, max_bytes)
        size = file.seek(0, os.SEEK_END)
        file.seek(0)
        if _is_gzip(path):
            file = _open_gzip(file, path, max_bytes or get_decompression_limit(size))
        elif max_bytes and size > max_bytes:
            raise ValueError(f"{path} is larger than the limit of {max_bytes:,} bytes.")
        yield file


def _is_gzip(path: str | Path) -> bool:
    return Path(path).suffix.lower() == ".gz"


def _buffer_pipe(pipe: BinaryIO, path: str | Path, max_bytes: int | None) -> BinaryIO:
    buffer, max_bytes = io.BytesIO(), max_bytes or MAX_PIPE_BYTES
    while buffer.write(pipe.read(_CHUNK_BYTES)):
        if buffer.tell() > max_bytes:
            raise ValueError(f"{path} is larger than the limit of {max_bytes:,} bytes.")
    return buffer


def _open_gzip(compressed: BinaryIO, path: str | Path, max_bytes: int) -> BinaryIO:
    file = gzip.GzipFile(fileobj=compressed, mode="rb")
    try:
        # The size in the gzip trailer can be false. A seek measures it in constant memory.
        size = file.seek(max_bytes + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise ValueError(f"{path} is not a valid gzip file: {error}") from None
    if size > max_bytes:
        raise ValueError(f"{path} decompresses to more than the limit of {max_bytes:,} bytes.")
    file.seek(0)
    return cast(BinaryIO, file)


@contextlib.contextmanager
def open_text(
    path: str | Path, newline: str | None = "", max_bytes: int | None = None
) -> Iterator[TextIO]:
    """Opens UTF-8 text through `open_binary`. `newline` is the argument of `open`."""
    with (
        open_binary(path, max_bytes) as binary,
        io.TextIOWrapper(binary, encoding="utf-8-sig", newline=newline) as file,
    ):
        try:
            yield file
        except UnicodeDecodeError:
            file.seek(0)
            file.reconfigure(errors="replace")
            line = next((n for n, text in enumerate(file, start=1) if "\ufffd" in text), 1)
            raise ValueError(
                f"{path}, line {line}, is not UTF-8 text. Save the file as UTF-8."
            ) from None


def read_bytes(path: str | Path, max_bytes: int | None = None) -> bytes:
    with open_binary(path, max_bytes) as file:
        return file.read()


def read_text(path: str | Path, max_bytes: int | None = MAX_TEXT_BYTES) -> str:
    with open_text(path, max_bytes=max_bytes) as file:
        return file.read()


def read_json(path: str | Path, max_bytes: int | None = None) -> Any:
    text = read_text(path, max_bytes)
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise ValueError(f"{path} is not valid JSON: {error}") from None


def read_head(path: str | Path) -> bytes:
    """Returns the first 4,096 bytes of the decompressed content, for recognizing a file format."""
    with gzip.open(path) if _is_gzip(path) else Path(path).open("rb") as file:
        return file.read(_HEAD_BYTES)


def check_output(
    path: str | Path,
    suffixes: Sequence[str],
    source: str | Path | None = None,
    overwrite: bool = False,
    is_own_output: Callable[[Path], bool] | None = None,
) -> None:
    """Raises unless a command may write the file `path`, and creates its parent directory.

    Args:
        path: The output file.
        suffixes: The allowed endings of its name.
        source: The input file, which is never replaced.
        overwrite: Whether any other existing file may be replaced.
        is_own_output: Returns whether an existing file is an earlier output of the same command,
            which may be replaced without `overwrite`.
    """
    path = Path(path)
    is_special = path.exists() and not path.is_file()
    if is_special or not path.name.lower().endswith(tuple(suffixes)):
        raise ValueError(f"{path} must be a file whose name ends in {', '.join(suffixes)}.")
    if path.exists():
        if source and Path(source).exists() and path.samefile(source):
            raise ValueError(f"{path} is the data file. Choose another name for the output.")
        if path.stat().st_size and not overwrite:
            _require_own_output(path, is_own_output)
        if not os.access(path, os.W_OK):
            raise ValueError(f"{path} cannot be written: the file is read-only.")
    _require_writable(path, path.parent)
    path.parent.mkdir(parents=True, exist_ok=True)


def check_output_directory(
    path: str | Path, overwrite: bool = False, is_own_output: Callable[[Path], bool] | None = None
) -> None:
    """Raises unless a command may write into the directory `path`, which it does not create.

    A directory with only hidden files counts as empty. See `check_output` for the arguments.
    """
    path = Path(path)
    if path.exists() and not path.is_dir():
        raise ValueError(f"{path} must be a directory, but is a file.")
    if any(path.glob("[!.]*")) and not overwrite:
        _require_own_output(path, is_own_output)
    _require_writable(path, path)


def _require_own_output(path: Path, is_own_output: Callable[[Path], bool] | None) -> None:
    with contextlib.suppress(ValueError, OSError, EOFError, zlib.error):
        if is_own_output and is_own_output(path):
            return
    raise ValueError(
        f"{path} exists and is not an earlier output of this command. "
        "Choose another path, or pass --overwrite."
    )


def _require_writable(path: Path, directory: Path) -> None:
    """Creates a temporary directory, because permission bits do not show a read-only mount."""
    ancestor = next(parent for parent in (directory, *directory.parents) if os.path.lexists(parent))
    try:
        Path(tempfile.mkdtemp(dir=ancestor, prefix=PARTIAL_PREFIX)).rmdir()
    except OSError as error:
        raise ValueError(f"{path} cannot be written: {ancestor}: {error.strerror}.") from None


@contextlib.contextmanager
def atomic_write(path: str | Path) -> Iterator[Path]:
    """Yields a temporary path at which to create a file or a directory.

    If the block succeeds, the result is flushed to disk and renamed to `path`. Otherwise `path` is
    unchanged. A file replaces an existing file; a directory replaces only an empty directory. The
    result keeps the mode and, where the process may set it, the owner of what it replaces.
    """
    path = Path(path)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=PARTIAL_PREFIX) as temporary_directory:
        temporary_path = Path(temporary_directory, path.name)
        yield temporary_path
        for written_path in Path(temporary_directory).rglob("*"):
            _sync_to_disk(written_path)
        if path.exists():
            with contextlib.suppress(OSError, AttributeError):  # Windows has no chown
                os.chown(temporary_path, path.stat().st_uid, path.stat().st_gid)
            shutil.copymode(path, temporary_path)
        temporary_path.replace(path)
    _sync_to_disk(path.parent)


def _sync_to_disk(path: Path) -> None:
    # Windows cannot open a directory, and syncs a file only through a writable descriptor.
    is_windows = os.name == "nt"
    if is_windows and path.is_dir():
        return
    descriptor = os.open(path, os.O_RDWR if is_windows else os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
