"""Finding short expressions by enumeration: `search` for trees, `bootstrap` for chains."""
