"""Drawing and widgets. Lessons take these from `course_lib.lesson`."""

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
