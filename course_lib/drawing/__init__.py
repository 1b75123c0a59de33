"""Drawing and widgets. Lessons take these from `course_lib.lesson`."""
