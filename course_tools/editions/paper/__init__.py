"""The html and worksheet editions: pages that need no kernel and no network."""
