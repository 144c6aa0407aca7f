"""Two sides each hide a code and take turns: against the computer, or on one device."""
