"""An HTTP server with TF Serving's REST API. Its modules but `settings` need the extra `server`."""
