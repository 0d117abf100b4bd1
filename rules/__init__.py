"""Text + sheet + house rules + dice -> outcome -> embed. No I/O, clock or global state."""
