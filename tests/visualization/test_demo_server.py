import socket
from pathlib import Path

import pytest

from keras_qa.visualization.demo import serve_demo

gradio_client = pytest.importorskip("gradio_client")


def test_serve_demo_deletes_uploads_on_exit(tmp_path):
    (tmp_path / "private.txt").write_text("Confidential.")
    with serve_demo(pytest.fail) as page:
        client = gradio_client.Client(page.local_url, verbose=False, analytics_enabled=False)
        client.predict([gradio_client.handle_file(tmp_path / "private.txt")], fn_index=0)
        client.close()
        (upload,) = Path(page.GRADIO_CACHE).rglob("private.txt")
    assert not upload.exists()


def test_serve_demo_on_busy_port_names_the_flag():
    with socket.create_server(("127.0.0.1", 0)) as server:
        port = server.getsockname()[1]
        message = f"Port {port} is not available. Choose another with --port"
        with pytest.raises(ValueError, match=message), serve_demo(pytest.fail, port=port):
            pass
