"""The firing range of lesson 12."""
