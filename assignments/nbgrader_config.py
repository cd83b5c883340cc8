c = get_config()  # noqa: F821

c.CourseDirectory.course_id = "anomaly-kit"
c.ClearSolutions.code_stub = {"python": "...  # Replace the three dots with your work."}
c.ClearSolutions.text_stub = "*Double-click here and write your answer.*"
