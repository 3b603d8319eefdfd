"""Making content of one’s own: edits, and the TOML files that keep them. `docs/designer/editors.md` is the guide."""
