"""A bar chart as SVG."""

from xml.sax.saxutils import escape


def bar_chart(title, bars):
    """`bars` are (label, value, whether it is ours)."""
    scale = 380 / max(value for _, value, _ in bars)
    parts = [f'<svg xmlns="http://www.w3.org/2000/svg" width="720" height="{52 + 28 * len(bars)}" '
             'font-family="sans-serif" font-size="13" fill="#2b2233">',
             '<rect width="100%" height="100%" fill="#fffaf0"/>',
             f'<text x="16" y="26" font-size="15" font-weight="bold">{escape(title)}</text>']
    for row, (label, value, is_ours) in enumerate(bars):
        top = 42 + 28 * row
        parts += [f'<text x="272" y="{top + 14}" text-anchor="end">{escape(label)}</text>',
                  f'<rect x="280" y="{top}" width="{value * scale:.1f}" height="20" '
                  f'fill="{"#e8702a" if is_ours else "#7d8aa5"}"/>',
                  f'<text x="{286 + value * scale:.1f}" y="{top + 14}">{value:.3g}</text>']
    return "\n".join([*parts, "</svg>\n"])
