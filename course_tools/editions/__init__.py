"""From the lessons' sources to notebooks, pages and saved files."""
