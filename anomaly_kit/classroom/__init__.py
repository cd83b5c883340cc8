"""The teacher's side of the course: handing out assignments."""
