from course_tools.cli import main

main()
