"""File access, backend checks and sentence splitting. Only `backend` imports Keras."""
