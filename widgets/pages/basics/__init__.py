"""The pictures of the page for someone who has never played."""
