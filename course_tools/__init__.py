"""The `course` command. Lessons never import it."""
