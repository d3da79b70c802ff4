"""What is told: the verdict on each part, as text, HTML, JSON and an exception."""
