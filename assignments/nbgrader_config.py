c = get_config()  # noqa: F821

c.CourseDirectory.course_id = "anomaly-kit"
c.ClearSolutions.code_stub = {"python": "...  # Replace the three dots with your work."}
# In JupyterLab a double click opens a text cell but puts no cursor in it, so typing runs shortcuts.
# Enter puts the cursor at the very start, and the blank lines keep the answer apart from this line.
c.ClearSolutions.text_stub = "\n\n*Click here, press Enter, and type your answer.*"
