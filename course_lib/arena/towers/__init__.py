"""The tower defence of lesson 19."""
