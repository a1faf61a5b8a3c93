"""The table in a browser, and the page for parents."""
