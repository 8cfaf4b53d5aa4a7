"""Draws groups of times as horizontal bars. Each group has its own scale."""
from __future__ import annotations

WIDTH, LABELS, LONGEST_BAR, ROW = 640, 100, 460, 22
OURS, OTHERS = "#1a7f8e", "#b4bcc2"


def bars(groups: dict[str, dict[str, float]]) -> str:
    """The first two bars of each group are ours."""
    parts, y = [], 0
    for title, times in groups.items():
        y += ROW + 8
        parts.append(f'<text x="10" y="{y}" font-weight="bold">{title}</text>')
        for index, (name, seconds) in enumerate(times.items()):
            y += ROW
            length = round(LONGEST_BAR * seconds / max(times.values()))
            parts += [f'<text x="10" y="{y}">{name}</text>',
                      f'<rect x="{LABELS}" y="{y - 13}" width="{length}" height="17" fill="{OURS if index < 2 else OTHERS}"/>',
                      f'<text x="{LABELS + length + 6}" y="{y}">{seconds:.3g} s</text>']
    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{y + 16}" font-family="sans-serif" font-size="13">',
        '<rect width="100%" height="100%" fill="white"/>', *parts, "</svg>\n"])
