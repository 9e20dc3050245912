"""The web page's style sheet, in the game's own slate and brass."""

STYLE = """
* { box-sizing: border-box }
body { margin: 0 auto; max-width: 1060px; padding: 40px 20px; background: #11141b; color: #e6e1d4;
  font: 16px/1.45 "Source Sans 3", "Segoe UI", system-ui, sans-serif }
h1, h2, .brand { font-family: Cinzel, Georgia, serif; font-weight: 600 }
h1 { margin: 0 0 8px; font-size: 34px; line-height: 1.2 }
h2 { margin: 0; font-size: 19px }
p { margin: 6px 0 12px; color: #aab0bd }
.brand { color: #c9a45c; letter-spacing: .14em; text-transform: uppercase; font-size: 13px }
.HOLDS { --ink: #6fd39b } .FAILS { --ink: #ff8573 } .UNDECIDED { --ink: #eac45f } .shown { --ink: #9db4d6 }
.totals { display: flex; flex-wrap: wrap; gap: 10px; margin: 18px 0; padding: 0; list-style: none }
.totals li { padding: 6px 18px; border: 1px solid var(--ink); border-radius: 6px; color: var(--ink) }
.totals b { font-size: 22px }
.warning { padding: 10px 14px; border-left: 3px solid #eac45f; background: #2a2517; color: #f1dfa8 }
section { margin: 18px 0; padding: 20px 22px; border: 1px solid #2b3140; border-radius: 10px; background: #191d27 }
.verdict { margin-right: 8px; padding: 3px 10px; border-radius: 5px; background: var(--ink); color: #11141b;
  font: 700 13px system-ui, sans-serif; letter-spacing: .05em; vertical-align: 2px; white-space: nowrap }
.scroll { overflow-x: auto }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th { color: #8f97a8; font-size: 13px; font-weight: 400 }
th[scope] { color: #e6e1d4; font-size: 15px }
.checks { width: 100%; min-width: 820px; table-layout: fixed }
.checks th, .checks td { padding: 5px 8px; text-align: right; font-size: 14px }
.checks tr + tr { border-top: 1px solid #242a37 }
.checks th:first-child { width: 31%; padding-left: 0; text-align: left }
.checks th:nth-child(2) { width: 23% } .checks th:nth-child(4) { width: 16% } .checks th:nth-child(5) { width: 8% }
.checks td { white-space: nowrap } .checks b { color: var(--ink) }
svg { display: block; width: 100%; overflow: visible }
.track { fill: #10131a } .band { fill: #313b4f } .bar { stroke: #c9a45c; stroke-width: 1.5 }
.span { stroke: var(--ink); stroke-width: 3; stroke-linecap: round } circle { fill: var(--ink); stroke: #11141b }
.matrix th { padding: 6px 12px } .matrix th[scope=row] { text-align: right }
.matrix td { min-width: 116px; padding: 8px; border: 3px solid #191d27; background: #141821; text-align: center }
.matrix small { display: block; font-size: 11px; opacity: .85 }
footer { font-size: 14px } code { color: #c9a45c }
"""
