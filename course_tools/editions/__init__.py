"""What can be built from the sources: notebooks, figures, pages and a site."""
