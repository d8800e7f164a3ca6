# Serves what `keras-qa export --output serving/qa` wrote. MODEL_DIR names another directory.
services:
  qa:
    image: tensorflow/serving:2.20.0
    platform: linux/amd64 # the image's only platform
    environment:
      MODEL_NAME: qa
    command:
      - --enable_batching
      - --batching_parameters_file=/etc/qa/batching.config
      # The default of 30 s would fail every request that is batched with a long context.
      - --rest_api_timeout_in_ms=600000
    volumes:
      - ${MODEL_DIR:-../serving/qa}:/models/qa:ro
      - ./batching.config:/etc/qa/batching.config:ro
    # The server has no authentication, so it listens on this machine only.
    ports:
      - 127.0.0.1:8500:8500 # gRPC
      - 127.0.0.1:8501:8501 # REST
    restart: unless-stopped
