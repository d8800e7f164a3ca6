# `keras-qa serve` on LiteRT, without TensorFlow. Build it from the repository root.
FROM python:3.11-slim

RUN pip install --no-cache-dir absl-py "ai-edge-litert>=2.5,<3" docutils fastapi filelock \
    httptools markdown-it-py numpy prometheus-client safetensors tantivy tokenizers tqdm uvicorn uvloop
RUN --mount=target=/source,rw pip install --no-cache-dir --no-deps /source

USER nobody
EXPOSE 8501
HEALTHCHECK CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8501/health')"]
# --allowed_host keeps the check of the Host header, which --host 0.0.0.0 alone would turn off.
ENTRYPOINT ["keras-qa", "serve", "--host", "0.0.0.0", "--allowed_host", "localhost"]
