"""What is seen during a lesson: the projector, the lobby, and a pupil's seat."""
