"""The judges, one module for each lesson. Each has the name of its exercise."""
