import gzip
import os
import threading
import tracemalloc

import pytest

from keras_qa.utils import files
from keras_qa.utils.files import atomic_write


def test_atomic_write_replaces_a_file_only_after_the_block(tmp_path):
    path = tmp_path / "a.txt"
    path.write_text("old")
    with atomic_write(path) as temporary_path:
        temporary_path.write_text("new")
        assert path.read_text() == "old"
    assert path.read_text() == "new"
    assert list(tmp_path.iterdir()) == [path]


def test_atomic_write_creates_a_directory(tmp_path):
    with atomic_write(tmp_path / "1") as temporary_path:
        (temporary_path / "assets").mkdir(parents=True)
        (temporary_path / "assets" / "a.txt").write_text("new")
    assert (tmp_path / "1" / "assets" / "a.txt").read_text() == "new"


def test_atomic_write_keeps_the_old_file_when_the_block_raises(tmp_path):
    path = tmp_path / "a.txt"
    path.write_text("old")
    with pytest.raises(RuntimeError), atomic_write(path) as temporary_path:
        temporary_path.write_text("new")
        raise RuntimeError
    assert path.read_text() == "old"
    assert list(tmp_path.iterdir()) == [path]


def test_atomic_write_keeps_the_mode_of_the_replaced_file(tmp_path):
    (tmp_path / "a.txt").touch(0o600)
    with atomic_write(tmp_path / "a.txt") as temporary_path:
        temporary_path.write_text("new")
    assert (tmp_path / "a.txt").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("name, encode", [("a.txt", bytes), ("a.txt.GZ", gzip.compress)])
def test_read_text_accepts_exactly_max_bytes(tmp_path, name, encode):
    (tmp_path / name).write_bytes(encode(b"x" * 1000))
    assert files.read_text(tmp_path / name, max_bytes=1000) == "x" * 1000
    with pytest.raises(ValueError, match="limit of 999 bytes"):
        files.read_text(tmp_path / name, max_bytes=999)


def test_open_binary_rejects_a_decompression_bomb_in_constant_memory(tmp_path):
    (tmp_path / "a.gz").write_bytes(gzip.compress(bytes(1_000_000)) * 1000)
    tracemalloc.start()
    try:
        with pytest.raises(ValueError, match="decompresses to more than the limit of 64,000,000"):
            files.read_bytes(tmp_path / "a.gz")
        assert tracemalloc.get_traced_memory()[1] < 2_000_000
    finally:
        tracemalloc.stop()


def test_read_text_limits_a_pipe(tmp_path):
    os.mkfifo(path := tmp_path / "pipe")
    threading.Thread(target=path.write_text, args=["short"]).start()
    assert files.read_text(path, max_bytes=5) == "short"
    threading.Thread(target=path.write_text, args=["longer"]).start()
    with pytest.raises(ValueError, match="limit of 5 bytes"):
        files.read_text(path, max_bytes=5)


def test_check_output_replaces_only_own_output_without_overwrite(tmp_path):
    (path := tmp_path / "a.csv").write_text("labels")
    with pytest.raises(ValueError, match="pass --overwrite"):
        files.check_output(path, [".csv"], is_own_output=files.read_json)
    files.check_output(path, [".csv"], is_own_output=lambda _: True)
    files.check_output(path, [".csv"], overwrite=True)
    with pytest.raises(ValueError, match="is the data file"):
        files.check_output(path, [".csv"], source=path, overwrite=True)


def test_check_output_directory_accepts_new_empty_and_own_directories(tmp_path):
    files.check_output_directory(tmp_path / "new" / "run")
    files.check_output_directory(tmp_path)
    assert not list(tmp_path.iterdir())
    (tmp_path / "notes.txt").touch()
    with pytest.raises(ValueError, match="pass --overwrite"):
        files.check_output_directory(tmp_path)
    files.check_output_directory(tmp_path, is_own_output=lambda _: True)
    files.check_output_directory(tmp_path, overwrite=True)


def test_output_checks_reject_an_unwritable_path(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(ValueError, match="cannot be written"):
        files.check_output(tmp_path / "file" / "new" / "a.csv", [".csv"])
    with pytest.raises(ValueError, match="cannot be written"):
        files.check_output_directory(tmp_path / "file" / "new")
