"""The TensorFlow graph from strings to answers."""
