"""Reading, running and saving one lesson."""
