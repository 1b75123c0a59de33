"""What can be built from the sources: notebooks, figures, pages and a site."""

# Where each is defined. Some are slow to import, and --help needs only the names.
EDITIONS = {
    "learner": "notebooks:LEARNER",
    "solutions": "notebooks:SOLUTIONS",
    "homework": "notebooks:HOMEWORK",
    "browser": "site.front:BROWSER",
    "browser-homework": "site.front:BROWSER_HOMEWORK",
    "html": "paper.handout:HANDOUT",
    "worksheet": "paper.worksheet:WORKSHEET",
    "nbgrader": "nbgrader:ASSIGNMENT",
}
