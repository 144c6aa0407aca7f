"""What the page should show for a state, as plain data. Nothing here touches the page."""
