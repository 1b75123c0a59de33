"""What can be built from the sources: notebooks, figures, pages and a site."""

# Where each is defined. Some are slow to import, and --help needs only the names.
EDITIONS = {
    "learner": "notebooks:LEARNER",
    "solutions": "notebooks:SOLUTIONS",
    "browser": "site.front:BROWSER",
    "html": "paper.handout:HANDOUT",
    "worksheet": "paper.worksheet:WORKSHEET",
    "nbgrader": "nbgrader:ASSIGNMENT",
}
