"""The browser edition: a static JupyterLite site."""
