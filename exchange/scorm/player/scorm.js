"use strict";(()=>{var N=`/* The variables, and plain elements. Every text colour has 4.5:1 on every background here. */
:root {
  color-scheme: light dark;
  --bg: light-dark(#fff, #17181c);
  --bg-subtle: light-dark(#f7f7f8, #111215);
  --bg-raised: light-dark(#fff, #1e1f24);
  --bg-muted: light-dark(#f1f1f4, #26272e);
  --bg-hover: light-dark(#1b1c330d, #ffffff0f);
  --text: light-dark(#1d1e24, #e8e8ec);
  --text-muted: light-dark(#5e606b, #a2a4b0);
  --border: light-dark(#e5e5ea, #2d2e36);
  --border-strong: light-dark(#d2d3da, #3e404a);
  --border-control: light-dark(#8f919c, #6d707c);
  --accent: light-dark(#454ac8, #a7acff);
  --accent-solid: light-dark(#4b50d2, #585ddd);
  --accent-soft: light-dark(#eff0fd, #24264a);
  --success: light-dark(#176b3e, #6fd49b);
  --success-soft: light-dark(#e9f6ee, #162d21);
  --warning: light-dark(#835400, #eec05f);
  --warning-soft: light-dark(#fdf4df, #322811);
  --danger: light-dark(#b62a2a, #ff9c94);
  --danger-soft: light-dark(#fdeeed, #391c1c);
  --radius: 6px;
  --radius-large: 10px;
  --shadow: 0 1px 2px light-dark(#1b1c330d, #0005);
  --shadow-large: 0 1px 3px light-dark(#1b1c3314, #0006), 0 10px 32px light-dark(#1b1c331f, #0008);
  --font: -apple-system, BlinkMacSystemFont, "Segoe UI", Inter, system-ui, sans-serif;
  --font-mono: ui-monospace, "SF Mono", "Cascadia Code", Menlo, Consolas, monospace;
  --measure: 44rem;
}

*, ::before, ::after { box-sizing: border-box; }
[hidden] { display: none !important; }
html { -webkit-text-size-adjust: 100%; text-size-adjust: 100%; scroll-padding-block: 4.5rem; }
body { margin: 0; background: var(--bg); color: var(--text); font-family: var(--font); font-size: 0.875rem; line-height: 1.5; overflow-wrap: break-word; -webkit-font-smoothing: antialiased; }
/* Some interface fonts would redraw -> as an arrow. Other scripts need their contextual forms. */
[lang] { font-variant-ligatures: normal; }
[lang|="en"] { font-variant-ligatures: no-contextual; }
h1, h2, h3, h4, h5, h6, p, figure, dl, dd, pre { margin: 0; }
h1, h2, h3, h4, h5, h6 { font-weight: 600; line-height: 1.3; }
h1 { font-size: 1.375rem; letter-spacing: -0.015em; }
h2 { font-size: 1rem; letter-spacing: -0.005em; }
h3 { font-size: 0.875rem; }
strong, b { font-weight: 600; }
a { color: var(--accent); text-decoration-thickness: 1px; text-underline-offset: 0.18em; }
hr { border: 0; border-block-start: 1px solid var(--border); margin-block: 1rem; }
code, pre, .mono { font-family: var(--font-mono); font-size: 0.92em; }
kbd { padding: 0.05em 0.4em; border: 1px solid var(--border-strong); border-block-end-width: 2px; border-radius: 4px; background: var(--bg-raised); font: 500 0.85em var(--font); white-space: nowrap; }
mark { border-radius: 2px; background: light-dark(#fdeaa8, #5a4812); color: var(--text); }
img, video { max-inline-size: 100%; block-size: auto; }
summary { cursor: pointer; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
[tabindex="-1"]:focus-visible:not(button, a, input, [role]) { outline: none; }

.icon { flex: none; inline-size: 1rem; block-size: 1rem; vertical-align: -0.2em; fill: none; stroke: currentColor; stroke-width: 1.4; stroke-linecap: round; stroke-linejoin: round; }
:is(.icon-arrow-left, .icon-arrow-right, .icon-chevron-right):dir(rtl) { scale: -1 1; }
.muted { color: var(--text-muted); }
.small { font-size: 0.8125rem; }
.truncate { min-inline-size: 0; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.visually-hidden, .skip:not(:focus) { position: absolute; inline-size: 1px; block-size: 1px; padding: 0; overflow: hidden; clip-path: inset(50%); white-space: nowrap; }
.skip { position: fixed; z-index: 100; inset-block-start: 0.5rem; inset-inline-start: 0.5rem; padding: 0.5rem 0.75rem; border-radius: var(--radius); background: var(--bg-raised); box-shadow: var(--shadow-large); }

@media (prefers-reduced-motion: reduce) { *, ::before, ::after { transition: none !important; animation: none !important; } }
@media print { :root { color-scheme: light; } }
`;var L=`/* Buttons and forms. */
button, input, select, textarea { color: inherit; font: inherit; }
.button { display: inline-flex; align-items: center; justify-content: center; gap: 0.4rem; min-block-size: 2rem; padding: 0.25rem 0.75rem; border: 1px solid var(--border-strong); border-radius: var(--radius); background: var(--bg-raised); box-shadow: var(--shadow); color: var(--text); font: 500 0.875rem/1.25 var(--font); text-decoration: none; white-space: nowrap; cursor: pointer; transition: background-color 0.1s; }
.button:hover { background: var(--bg-muted); }
.button.primary { border-color: transparent; background: var(--accent-solid); color: #fff; }
.button.primary:hover { background: color-mix(in srgb, var(--accent-solid), #000 14%); }
.button.quiet { border-color: transparent; background: none; box-shadow: none; color: var(--text-muted); }
.button.quiet:hover, .button.quiet[aria-pressed="true"] { background: var(--bg-hover); color: var(--text); }
.button.danger { color: var(--danger); }
.button.danger:hover { background: var(--danger-soft); color: var(--danger); }
.button.primary.danger { background: #bd2f2f; color: #fff; }
.button.small { min-block-size: 1.625rem; padding: 0.125rem 0.5rem; font-size: 0.8125rem; }
.button.icon-only { flex: none; inline-size: 2rem; padding: 0; }
.button.small.icon-only { inline-size: 1.625rem; }
.button.full { inline-size: 100%; min-block-size: 2.375rem; }
.button:disabled, .button[aria-disabled="true"] { opacity: 0.5; cursor: not-allowed; }

:where(input:not([type="checkbox"], [type="radio"], [type="file"]), select, textarea) { min-block-size: 2rem; max-inline-size: 100%; padding: 0.3rem 0.6rem; border: 1px solid var(--border-control); border-radius: var(--radius); background: var(--bg-raised); }
:where(input:not([type="checkbox"], [type="radio"]), select, textarea):focus-visible { outline-offset: -1px; }
textarea { resize: vertical; }
::placeholder { color: var(--text-muted); opacity: 1; }
[aria-invalid="true"] { border-color: var(--danger); outline-color: var(--danger); }
input:is([type="checkbox"], [type="radio"]) { flex: none; inline-size: 1rem; block-size: 1rem; margin: 0; accent-color: var(--accent-solid); }
::file-selector-button { margin-inline-end: 0.75rem; padding: 0.3rem 0.75rem; border: 1px solid var(--border-strong); border-radius: var(--radius); background: var(--bg-raised); color: inherit; font: inherit; font-weight: 500; }
progress { accent-color: var(--accent-solid); }
fieldset { min-inline-size: 0; margin: 0; padding: 0; border: 0; }
legend { margin-block-end: 0.375rem; padding: 0; font-weight: 500; }

.field { display: flex; flex-direction: column; gap: 0.3rem; }
.field > label:not(.check) { font-weight: 500; }
.field > :is(input, select, textarea) { inline-size: 100%; min-block-size: 2.25rem; }
.field > input[readonly] { border-color: var(--border); background: var(--bg-subtle); }
.hint { color: var(--text-muted); font-size: 0.8125rem; font-weight: 400; }
.field-error { color: var(--danger); font-size: 0.8125rem; font-weight: 500; white-space: pre-line; }
.check { display: flex; align-items: start; gap: 0.55rem; padding-block: 0.25rem; cursor: pointer; }
.check > input:is([type="checkbox"], [type="radio"]) { margin-block-start: calc((1lh - 1rem) / 2); }
.check .hint { display: block; }

.search-box { position: relative; }
.search-box .icon { position: absolute; inset-block-start: calc(50% - 0.5rem); inset-inline-start: 0.6rem; color: var(--text-muted); pointer-events: none; }
.search-box input { inline-size: 100%; padding-inline: 2.1rem 0.5rem; border-color: var(--border-strong); }
.search-box input:dir(rtl) { padding-inline: 2.1rem; }

.copy { display: flex; align-items: center; gap: 0.75rem; padding: 0.35rem; padding-inline-start: 0.75rem; border: 1px solid var(--border); border-radius: var(--radius); background: var(--bg-subtle); }
.copy code { flex: 1; min-inline-size: 0; overflow-wrap: anywhere; white-space: pre-wrap; user-select: all; }
.copy-block { align-items: start; }
.copy-block code { padding-block: 0.25rem; user-select: auto; }

/* Phones zoom in on a field whose text is smaller. */
@media (pointer: coarse) {
  :where(input, select, textarea) { font-size: max(1rem, 1em); }
  .button:not(.small) { min-block-size: 2.375rem; }
}
`;var C=`/* Cards, lists, tables, badges, notices, tabs, menus and dialogs. */
.card { position: relative; padding: 1.25rem; border: 1px solid var(--border); border-radius: var(--radius-large); background: var(--bg-raised); box-shadow: var(--shadow); }
.card:has(.cover):hover { border-color: var(--border-control); }
.cover { color: inherit; font-weight: 500; text-decoration: none; }
:is(h2, h3) > .cover { font-weight: inherit; }
.cover::after { content: ""; position: absolute; inset: 0; }
:is(.card, .list > li):has(.cover) :is(a:not(.cover), button, input, select, summary) { position: relative; }

.list { margin: 0; padding: 0; border: 1px solid var(--border); border-radius: var(--radius-large); background: var(--bg-raised); list-style: none; }
.list > li { position: relative; display: flex; flex-wrap: wrap; align-items: center; gap: 0.375rem 0.75rem; padding: 0.7rem 1rem; }
.list > li > .grow { flex-basis: 10rem; }
.list > li + li { border-block-start: 1px solid var(--border); }
.list > li:first-child { border-start-start-radius: inherit; border-start-end-radius: inherit; }
.list > li:last-child { border-end-start-radius: inherit; border-end-end-radius: inherit; }
.list > li:has(.cover):hover { background: var(--bg-hover); }

.table-wrap { position: relative; overflow-x: auto; border: 1px solid var(--border); border-radius: var(--radius-large); background: var(--bg-raised); }
table.data { inline-size: 100%; border-collapse: collapse; }
table.data :is(th, td) { padding: 0.6rem 1rem; text-align: start; }
table.data thead th { padding-block: 0.5rem; color: var(--text-muted); font-size: 0.8125rem; font-weight: 500; white-space: nowrap; }
table.data tbody tr { border-block-start: 1px solid var(--border); }
time { white-space: nowrap; }

.badge, .notice { --tone: var(--text-muted); --tone-soft: var(--bg-muted); }
:is(.badge, .notice).info { --tone: var(--accent); --tone-soft: var(--accent-soft); }
:is(.badge, .notice).success { --tone: var(--success); --tone-soft: var(--success-soft); }
:is(.badge, .notice).warning { --tone: var(--warning); --tone-soft: var(--warning-soft); }
:is(.badge, .notice).danger { --tone: var(--danger); --tone-soft: var(--danger-soft); }
.badge { display: inline-flex; align-items: center; gap: 0.3rem; padding: 0.0625rem 0.5rem; border-radius: 1rem; background: var(--tone-soft); color: var(--tone); font: 500 0.75rem/1.25rem var(--font); white-space: nowrap; }
.badge .icon { inline-size: 0.8rem; block-size: 0.8rem; }
.notice { padding: 0.65rem 0.9rem; border: 1px solid color-mix(in srgb, var(--tone) 22%, transparent); border-radius: 8px; background: var(--tone-soft); }
.notice > .icon, .notice > strong:first-child { color: var(--tone); }
.notice > :is(p, ul, ol, div):not(:first-child) { margin-block: 0.375rem 0; }
.avatar { display: inline-grid; flex: none; place-items: center; inline-size: 1.5rem; block-size: 1.5rem; border-radius: 50%; background: var(--accent-soft); color: var(--accent); font-size: 0.625rem; font-weight: 600; }

.empty { display: flex; flex-direction: column; align-items: center; gap: 0.5rem; padding: 3rem 1.5rem; border: 1px dashed var(--border-strong); border-radius: var(--radius-large); text-align: center; }
.empty > .icon { box-sizing: content-box; inline-size: 1.375rem; block-size: 1.375rem; margin-block-end: 0.25rem; padding: 0.7rem; border-radius: var(--radius-large); background: var(--bg-muted); color: var(--text-muted); stroke-width: 1.2; }
.empty > p { max-inline-size: 28rem; color: var(--text-muted); }
.empty > :is(.button, .actions, form) { justify-content: center; margin-block-start: 0.5rem; }

.tabs { display: flex; flex-wrap: wrap; gap: 0 clamp(0.5rem, 2.2vw, 1.25rem); margin-block-end: 1.5rem; box-shadow: inset 0 -1px var(--border); }
.tabs > a { display: flex; align-items: center; gap: 0.4rem; padding: 0.55rem 0.125rem; border-block-end: 2px solid transparent; color: var(--text-muted); font-weight: 500; text-decoration: none; white-space: nowrap; outline-offset: -2px; }
.tabs > :hover { color: var(--text); }
.tabs > [aria-current] { border-color: var(--accent); color: var(--text); }

.menu { position: relative; display: inline-block; }
.menu > summary { list-style: none; }
.menu > summary::-webkit-details-marker { display: none; }
.menu-items { position: absolute; z-index: 30; inset-block-start: calc(100% + 0.25rem); inset-inline-end: 0; inline-size: max-content; min-inline-size: 11rem; max-inline-size: min(22rem, 100vw - 1rem); padding: 0.25rem; border: 1px solid var(--border); border-radius: 8px; background: var(--bg-raised); box-shadow: var(--shadow-large); }
.menu-items :is(a, button):not(.button) { display: flex; align-items: center; gap: 0.55rem; inline-size: 100%; padding: 0.35rem 0.6rem; border: 0; border-radius: 5px; background: none; color: var(--text); text-align: start; text-decoration: none; cursor: pointer; outline-offset: -2px; }
.menu-items :is(a, button):not(.button):hover { background: var(--bg-hover); }
.menu-items :is(a, button).danger:not(.button) { color: var(--danger); }
.menu-items :not(.danger, .button) > .icon { color: var(--text-muted); }
.menu-items hr { margin: 0.25rem -0.25rem; }

dialog { inline-size: min(30rem, 100vw - 2rem); padding: 1.5rem; border: 1px solid var(--border); border-radius: 14px; background: var(--bg-raised); box-shadow: var(--shadow-large); color: var(--text); }
dialog::backdrop { background: #0b0c1266; }
dialog > h2 { margin-block-end: 1rem; }
`;var A=`/* Lesson content, as blocks/render writes it. */
.prose { font-size: 1.03125rem; line-height: 1.7; }
.prose :where(p, ul, ol, blockquote, pre, figure, details, .callout, .table, .math.display, .code-block) { margin-block: 0 1em; }
.prose > :last-child, .prose :is(blockquote, details, .callout, li, .footnote) > :last-child { margin-block-end: 0; }
.prose :is(h1, h2, h3, h4, h5, h6) { margin-block: 1.7em 0.5em; letter-spacing: -0.012em; }
.prose h1 { font-size: 1.6em; }
.prose h2 { font-size: 1.4em; }
.prose h3 { font-size: 1.17em; }
.prose :is(h4, h5, h6) { font-size: 1em; }
.prose > :first-child, .prose :is(blockquote, .callout, li) > :first-child { margin-block-start: 0; }
.prose :is(summary, .callout-title) + :is(h1, h2, h3, h4, h5, h6) { margin-block-start: 0; }
.prose :is(details, .callout, blockquote) :is(h1, h2, h3) { font-size: 1.06em; }
.prose :is(ul, ol) { padding-inline-start: 1.6em; }
.prose li { margin-block: 0.25em; }
.prose li::marker { color: var(--text-muted); }
.prose li > :is(p, ul, ol) { margin-block-end: 0.4em; }
.prose li.task { list-style: none; }
.prose li.task input[type="checkbox"] { margin-inline: -1.5rem 0.5rem; vertical-align: -0.12em; }
.prose hr { margin-block: 2em; }
.prose :is(sub, sup) { line-height: 0; }
.prose blockquote { margin-inline: 0; padding-inline-start: 1.1em; border-inline-start: 3px solid var(--border-strong); }

.prose :not(pre) > code { padding: 0.12em 0.35em; border-radius: 4px; background: var(--bg-hover); font-size: 0.86em; unicode-bidi: plaintext; }
.prose pre { padding: 0.9rem 1.1rem; overflow-x: auto; border: 1px solid var(--border); border-radius: 8px; background: var(--bg-subtle); font-size: 0.8125rem; line-height: 1.6; direction: ltr; text-align: left; tab-size: 4; }
.prose pre code { font: inherit; }
.code-block { position: relative; direction: ltr; }
.prose .code-block > pre { margin: 0; }
.code-block > .button { position: absolute; inset-block-start: 0.5rem; inset-inline-end: 0.5rem; }
@media (hover: none) { .code-block > .button { inset-block-start: -0.75rem; } }
@media (hover: hover) { .code-block:not(:hover, :focus-within) > .button { opacity: 0; } }

.prose .callout { --tone: var(--text); --tone-soft: var(--bg-hover); padding: 0.9em 1.1em; border-radius: 8px; background: var(--tone-soft); }
.prose :is(.callout-note, .callout-important) { --tone: var(--accent); --tone-soft: var(--accent-soft); }
.prose .callout-tip { --tone: var(--success); --tone-soft: var(--success-soft); }
.prose .callout-warning { --tone: var(--warning); --tone-soft: var(--warning-soft); }
.prose .callout-caution { --tone: var(--danger); --tone-soft: var(--danger-soft); }
.prose .callout-title { margin-block-end: 0.3em; color: var(--tone); font-size: 0.9em; font-weight: 600; }
.prose details { padding: 0.55em 1em; border: 1px solid var(--border); border-radius: 8px; background: var(--bg); }
.prose details[open] { padding-block-end: 1em; }
.prose summary { font-weight: 500; }
.prose summary::marker { color: var(--text-muted); font-size: 0.85em; }
.prose details[open] > summary { margin-block-end: 0.6em; }

.prose .table { overflow-x: auto; }
.prose table { min-inline-size: 100%; border-collapse: collapse; font-size: 0.9em; line-height: 1.5; }
.prose :is(th, td) { padding: 0.5em 0.8em; border: 1px solid var(--border); vertical-align: top; }
.prose th { background: var(--bg-subtle); font-weight: 600; text-align: start; }
.prose .align-left { text-align: left; }
.prose .align-center { text-align: center; }
.prose .align-right { text-align: right; }

.prose .math { direction: ltr; unicode-bidi: isolate; }
.prose .math:not(:has(math)) { font-family: var(--font-mono); font-size: 0.86em; }
.prose .math.display { padding-block: 0.4em; overflow: auto hidden; text-align: center; }
.prose math { font-family: "Cambria Math", "STIX Two Math", "Latin Modern Math", "DejaVu Math TeX Gyre", "Noto Sans Math", math; font-size: 1.05em; }
.prose figure.diagram { overflow-x: auto; text-align: center; }
.prose .footnote { margin-block: 0.5em; color: var(--text-muted); font-size: 0.875em; }
.prose .footnote:target { color: var(--text); }
.prose .footnote-ref a { padding-inline: 0.1em; text-decoration: none; }

.prose .media { margin-block: 1.5em; }
.prose .media :is(img, video) { display: block; margin-inline: auto; border-radius: 8px; }
/* A picture with a clear background was most likely drawn for paper. */
.prose .media img { background: light-dark(transparent, #f1f1f4); }
.prose .media audio { inline-size: 100%; }
.prose figcaption { margin-block-start: 0.5em; color: var(--text-muted); font-size: 0.85em; text-align: center; }
.prose :is(.media-file, .media-missing) { padding: 0.7em 1em; border: 1px solid var(--border); border-radius: 8px; }
.prose .media-file figcaption { margin: 0; text-align: start; }
.prose :is(a[data-embed], .media iframe) { inline-size: 100%; aspect-ratio: 16 / 9; border: 1px solid var(--border); border-radius: 8px; background: var(--bg-subtle); }
.prose a[data-embed] { display: flex; flex-direction: column; align-items: center; justify-content: center; gap: 0.75em; padding: 1em; color: var(--text); font-weight: 500; text-align: center; text-decoration: none; }
.prose a[data-embed]::before { content: ""; inline-size: 2.25rem; block-size: 2.5rem; background: var(--accent); clip-path: polygon(10% 0, 100% 50%, 10% 100%); }
.prose a[data-embed]:hover { background: var(--bg-muted); }

@media (width < 40rem) {
  /* A formula with nowhere to break scrolls by itself, so that the page does not. */
  .prose span.math:has(math) { display: inline-flex; max-inline-size: 100%; overflow: auto hidden; scrollbar-width: none; }
  .prose span.math:has(math) > math { flex: none; max-inline-size: 100%; }
}
@media print {
  .prose figure.diagram.dark img { background: #17181c; print-color-adjust: exact; }
  .prose { font-size: 11pt; line-height: 1.5; }
  .prose pre { white-space: pre-wrap; }
  .prose :is(h1, h2, h3, h4) { break-after: avoid; }
  .prose :is(figure, tr, .math) { break-inside: avoid; }
  .prose figure.diagram img { min-inline-size: 0 !important; }
  .code-block > .button { display: none; }
}
`;var B=`/* A quiz as a learner answers it, and once it is graded. Package lessonview writes the markup. */
.quiz { display: flex; flex-direction: column; gap: 2rem; }
.prose + .quiz { margin-block-start: 3.5rem; padding-block-start: 2.5rem; border-block-start: 1px solid var(--border); }
.quiz .prose { min-inline-size: 0; font-size: 1rem; line-height: 1.55; }
.quiz-head h2 { margin-block-end: 0.25rem; font-size: 1.4rem; letter-spacing: -0.015em; }
.quiz > .actions .button { min-block-size: 2.375rem; padding-inline: 1.1rem; }
.quiz-score { display: flex; align-items: center; gap: 1rem; padding: 0.9rem 1.25rem; }
.quiz-score strong { font-size: 2rem; line-height: 1; letter-spacing: -0.02em; }
.quiz-score b { display: block; font-size: 1rem; }

.quiz .question > legend { display: flex; flex-wrap: wrap; align-items: center; gap: 0.25rem 0.6rem; inline-size: 100%; color: var(--text-muted); font-size: 0.8125rem; font-weight: 400; }
.quiz .question > legend b { color: var(--text); }
.quiz .question > legend .badge { margin-inline-start: auto; }
.quiz .question > legend + .prose { margin-block-end: 0.85rem; font-size: 1.03125rem; }
.quiz :is(.option, .pair, .items > li) { display: flex; align-items: center; gap: 0.4rem 0.75rem; margin-block-start: 0.4rem; padding: 0.55rem 0.85rem; border: 1px solid var(--border-strong); border-radius: 8px; background: var(--bg-raised); }
.quiz :is(.option, .pair, .items > li) > .prose { flex: 1; }
.quiz .option:has(.badge), .quiz .pair { flex-wrap: wrap; }
.quiz .option:has(.badge) > .prose { flex-basis: 55%; }
.quiz .option:has(:enabled) { cursor: pointer; }
.quiz .option:has(:enabled):hover { border-color: var(--border-control); }
.quiz .option:has(:enabled:checked) { border-color: var(--accent); background: var(--accent-soft); }
.quiz .option:has(input:focus-visible) { outline: 2px solid var(--accent); outline-offset: 1px; }
.quiz .option input:focus-visible { outline: none; }
.quiz .option .badge { padding-inline: 0; }
.quiz .question .right { border-color: var(--success); background: var(--success-soft); }
.quiz .question .wrong { border-color: var(--danger); background: var(--danger-soft); }

.quiz .typed { display: flex; align-items: center; gap: 0.6rem; font-size: 1rem; }
.quiz .typed .answer { inline-size: 20rem; min-inline-size: 0; min-block-size: 2.5rem; border-radius: 8px; }
.quiz .prose .answer { min-inline-size: 7rem; margin: 0.15rem 0.1rem; padding-block: 0.1rem; field-sizing: content; }
.quiz .mended { color: var(--success); font-weight: 600; }
.quiz .pair > .prose { flex-basis: 9rem; }
.quiz .pair select { flex: 1 1 11rem; inline-size: 0; font-size: 1rem; }
.quiz .pair select:disabled { color: var(--text); opacity: 1; }
.quiz .choices { margin-block: 0 0.85rem; padding-inline-start: 1.75rem; }
.quiz .items { margin: 0; padding: 0; list-style: none; counter-reset: place; }
.quiz .items > li:not(:has(select:not([hidden])))::before { counter-increment: place; content: counter(place); min-inline-size: 1rem; color: var(--text-muted); font-variant-numeric: tabular-nums; }
.quiz .items > li[draggable] { gap: 0.25rem; padding-block: 0.3rem; padding-inline-end: 0.3rem; cursor: grab; }
.quiz .items > li[draggable] > .prose { margin-inline-start: 0.5rem; }
.quiz .items > li.dragged { opacity: 0.4; }

.quiz .correction { display: flex; flex-basis: 100%; flex-wrap: wrap; align-items: baseline; gap: 0 0.5rem; margin-block-start: 0.5rem; }
.quiz .pair .correction { margin: 0; }
.quiz .correction > bdi { color: var(--success); font-weight: 600; }
.quiz .correction .choices { flex-basis: 100%; margin: 0; }
.quiz .feedback { margin-block: 0.4rem 0.7rem; padding-inline: 2.65rem 0; color: var(--text-muted); font-size: 0.9375rem; }
.quiz .explanation { margin-block-start: 0.75rem; padding: 0.75rem 1rem; border-radius: 8px; background: var(--bg-hover); font-size: 0.9375rem; }

@media print {
  .quiz, .quiz .question { display: block; margin-block-start: 1.5rem; }
  .quiz .question { break-inside: avoid; }
  .quiz .button { display: none; }
}
`;function s(n,e={},...r){let t=document.createElement(n);return Object.assign(t,typeof e=="string"?{className:e}:e),r.length>0&&Z(t,...r),t}function Z(n,...e){n.replaceChildren(...e.filter(r=>r!==!1&&r!==void 0))}var v=new Map;async function P(n){if(!globalThis.lecternBundles?.[n]&&!v.has(n)){let r=document.createElement("script");r.src=document.documentElement.dataset[n]??"";let t=new Promise(o=>{r.onload=r.onerror=o});v.set(n,t),document.head.append(r)}await v.get(n);let e=globalThis.lecternBundles?.[n];if(!e)throw v.delete(n),new Error("Part of the page could not be loaded. Check the connection.");return e}async function H(n,e,r){let t=await P("temml"),o=document.createElement("span");t(n,o,r),e.replaceChildren(...o.childNodes)}function g(n,e=""){return s("div",{className:`prose ${e}`,innerHTML:n})}function b(n,e=""){return s("bdi",{lang:"en",className:e},n)}var ee={"\u2212":"-","\u2013":"-","\uFF0D":"-","\uFF0B":"+","\u066B":".","\uFF0E":".","\uFF0C":",","\u2019":"'","\u066C":" "},re=[/^([+-]?[1-9]\d{0,2}(?:,\d{2,3})*,\d{3})(\.\d+)?$/,/^([+-]?[1-9]\d{0,2}(?:[ ']\d{3})+)([.,]\d+)?$/,/^([+-]?[1-9]\d{0,2}(?:\.\d{3})+)(,\d+)$/,/^([+-]?[1-9]\d{0,2}(?:\.\d{3}){2,})()$/];function te(n){let e=n.codePointAt(0)??0,r=e;for(;/\p{Nd}/u.test(String.fromCodePoint(r-1));)r--;return String((e-r)%10)}function q(n){let[,e,r="",t="",o="0"]=/^([+-]?)(\d*)(?:[.,](\d*))?(?:[eE]([+-]?\d+))?$/.exec(n)??[];if(!(r+t===""||n.length>200||Math.abs(Number(o))>500))return{digits:BigInt(r+t)*(e==="-"?-1n:1n),exponent:Number(o)-t.length}}function O(n){let e=n.replace(/\p{Nd}/gu,te).replace(/\p{Bidi_Control}/gu,"").replace(/[^!-~]/gu,t=>ee[t]??(/\s/.test(t)?" ":t)).trim(),r=re.map(t=>t.exec(e)).map(t=>t?(t[1]??"").replace(/[,. ']/g,"")+(t[2]??""):"");return[e,...r].flatMap(t=>q(t)??[])}function _(n,e,r,t){let o=n.trim();t&&o.endsWith(t)&&(o=o.slice(0,-t.length)),o.startsWith(t)&&(o=o.slice(t.length));let i=q(e),a=q(r||"0");return!i||!a?!1:[...O(n),...O(o)].some(l=>{let m=Math.min(l.exponent,i.exponent,a.exponent),d=({digits:p,exponent:u})=>p*10n**BigInt(u-m),c=d(l)-d(i);return-d(a)<=c&&c<=d(a)})}function f(n){return n.type==="single"||n.type==="multiple"||n.type==="true_false"}function $(n,e){let r=n.trim().replace(/\s+/g," ").normalize("NFC");return e?r:r.toLowerCase().toUpperCase().toLowerCase().normalize("NFC")}function M(n,e,r){return(n.key[e]??[]).some(t=>n.type==="numeric"?_(r,t,n.tolerance,n.unit):$(t,n.caseSensitive)===$(r,n.caseSensitive))}function S(n,e){if(f(n)){let t=e.filter(o=>n.key.flat().includes(o)).length;return Math.max(0,t-(e.length-t))}let r=n.key.filter((t,o)=>M(n,o,e[o]??"")).length;return n.type==="ordering"&&r<n.key.length?0:r}function j(n,e){let[r,t,o]=[0n,1n,0n];for(let[i,a]of n.entries()){let l=BigInt(a.key.length);r=r*l+BigInt(S(a,e[i]??[])*a.points)*t,t*=l,o+=BigInt(a.points)}return Number(100n*r/(t*o))}function D(n){for(let e=n;e;e=e.parent===e?null:e.parent)try{let{API:r}=e;if(r)return r}catch{}}function ne(n){let e=Math.floor(n/1e3);return[Math.min(9999,Math.floor(e/3600)),Math.floor(e/60)%60,e%60].map(t=>String(t).padStart(2,"0")).join(":")}var x=class{api=D(window)??D(window.top?.opener??null);started=Date.now();constructor(){String(this.api?.LMSInitialize(""))!=="true"&&(this.api=void 0)}get(e){return String(this.api?.LMSGetValue(e)??"")}save(e,r){if(!this.api)return!1;if(["review","browse"].includes(this.get("cmi.core.lesson_mode")))return!0;let t=e.score(),o={"cmi.suspend_data":e.suspend(),"cmi.core.lesson_location":r,"cmi.core.lesson_status":e.status(),"cmi.core.session_time":ne(Date.now()-this.started),"cmi.core.exit":"suspend",...t===void 0?{}:{"cmi.core.score.min":0,"cmi.core.score.max":100,"cmi.core.score.raw":t}};return[...Object.entries(o).map(([a,l])=>this.api?.LMSSetValue(a,String(l))),this.api.LMSCommit("")].every(a=>String(a)==="true")}finish(){this.api?.LMSFinish(""),this.api=void 0}};var R="ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";var G=(n,e)=>n.toString(2).padStart(e,"0"),k=class{constructor(e,r){this.outline=e;let[t,...o]=r.split("|"),[i="",a="-1",l=""]=t===e.edition?o:[],m=[...i].map(p=>G(R.indexOf(p),6)).join(""),d=m.slice(e.lessons.length).match(new RegExp(".{7}","g"))??[];this.read=e.lessons.map((p,u)=>m[u]==="1"),this.best=e.lessons.map(({points:p})=>{let u=p>0?Number.parseInt(d.shift()??"",2):127;return u<=100?u:void 0});let c=l.split(";").map(p=>p?p.split(",").map(decodeURIComponent):[]);this.draft={lesson:Number(a),answers:c}}outline;read;best;draft={lesson:-1,answers:[]};suspend(){let e=this.quizzes().map(({best:a})=>G(a??127,7)),r=this.read.map(Number).join("")+e.join(""),t=a=>R.charAt(Number.parseInt(a.padEnd(6,"0"),2)),o=r.replace(new RegExp(".{1,6}","g"),t),i=[this.outline.edition,o,this.draft.lesson,""].join("|");for(let a of this.draft.answers){let l=`${a.map(encodeURIComponent).join(",")};`;if(i.length+l.length>4096)break;i+=l}return i}quizzes(){return this.outline.lessons.map((e,r)=>({...e,best:this.best[r]})).filter(({points:e})=>e>0)}score(){let e=this.quizzes();if(e.every(({best:t})=>t===void 0))return;let r=e.reduce((t,{points:o,best:i})=>t+o*(i??0),0);return Math.floor(r/e.reduce((t,{points:o})=>t+o,0))}status(){let e=this.quizzes();return this.read.includes(!1)||e.some(({best:r})=>r===void 0)?"incomplete":e.length===0?"completed":e.every(({pass:r,best:t})=>(t??0)>=r)?"passed":"failed"}};var oe={single:"Choose one",multiple:"Choose all that apply",true_false:"True or false",short_answer:"Type your answer",numeric:"Type a number",matching:"Match each one",ordering:"Give each its place",cloze:"Fill in the blanks"};function T(n,e){return Array.from({length:n},(t,o)=>({index:o,rank:e?o:Math.random()})).sort((t,o)=>t.rank-o.rank).map(({index:t})=>t)}var F=n=>String.fromCharCode(65+n%26).repeat(1+Math.floor(n/26)),w=class{constructor(e,r,t){this.question=e;let o=s("b",{},`Question ${r}`);if(this.legend=s("legend",{lang:"en"},o," ",oe[e.type]),this.element=s("fieldset",{className:"question"},this.legend,g(e.prompt)),f(e)){this.addOptions(`question-${r}`,t);return}e.left.length>0?this.addRows():this.addFields();for(let[i,a]of this.controls.entries())a.value=t[i]??""}question;element;controls=[];legend;addOptions(e,r){let{choices:t,keepOrder:o,type:i}=this.question;for(let[a,l]of T(t.length,o).entries()){let m=String(l),d=s("input",{type:i==="multiple"?"checkbox":"radio",name:e,value:m,checked:r.includes(m)}),c=o&&i!=="true_false"?`${F(a)}.`:"";this.controls[l]=d,this.element.append(s("label",{className:"option"},d,c,g(t[l]?.html??"")))}}addRows(){let{choices:e,left:r,keepOrder:t,type:o}=this.question,i=T(e.length,o==="ordering"),a=e.some(({plain:m})=>!m);if(a){let m=i.map(d=>s("li",{},g(e[d]?.html??"")));this.element.append(s("ol",{className:"choices",type:"A"},...m))}let l=T(r.length,t&&o==="matching");o==="ordering"&&l.every((m,d)=>m===d)&&l.reverse();for(let m of l){let d=i.map((p,u)=>new Option(a?F(u):e[p]?.plain,String(p))),c=s("select",{},new Option("",""),...d);this.controls[m]=c,this.element.append(s("label",{className:"pair"},g(r[m]??""),c))}}addFields(){let e=r=>s("input",{className:"answer",ariaLabel:r,autocomplete:"off",spellcheck:!1,dir:"auto",maxLength:200});for(let r of this.element.querySelectorAll("[data-blank]")){let t=Number(r.dataset.blank);this.controls[t]=e(`Blank ${t+1}`),r.append(this.controls[t])}this.question.type!=="cloze"&&(this.controls[0]=e("Your answer"),this.element.append(s("div",{className:"typed"},this.controls[0],this.question.unit)))}answer(){return(f(this.question)?this.controls.filter(r=>r.matches(":checked")):this.controls).map(r=>r.value)}showGraded(){let{question:e}=this,r=S(e,this.answer()),[t,o]=r===e.key.length?["Correct","success"]:r>0?["Partly correct","warning"]:["Incorrect","danger"];this.legend.append(b(t,`badge ${o}`));for(let[i,a]of this.controls.entries())f(e)?this.markOption(i,a):this.markPart(i,a);e.explanation&&this.element.append(g(e.explanation,"explanation")),this.element.disabled=!0}markOption(e,r){let t=r.parentElement,o=this.question.key.flat().includes(String(e)),i=this.question.choices[e]?.feedback;o&&t?.append(b("Correct answer","badge success")),r.matches(":checked")&&(t?.classList.add(o?"right":"wrong"),i&&t?.after(g(i,"feedback")))}markPart(e,r){let t=M(this.question,e,r.value);if(r.classList.add(t?"right":"wrong"),t)return;let o=this.question.key[e]?.[0]??"",i=r instanceof HTMLSelectElement?[...r.options].find(({value:a})=>a===o)?.text:o;r.after(" ",s("span",{className:"mended"},b("Correct answer: "),s("bdi",{},i??"")))}};var U=n=>`#/${encodeURIComponent(n.slug)}/`;function E(n){for(let e of n.querySelectorAll(".math:not(:has(math))"))H(e.textContent,e,e.classList.contains("display")).catch(()=>{})}var y=class{constructor(e){this.outline=e;this.progress=new k(e,this.lms.get("cmi.suspend_data")),this.links=e.lessons.map(i=>s("a",{href:U(i)},i.title));let r=this.links.flatMap((i,a)=>{let l=e.lessons[a]?.section??"";return l===e.lessons[a-1]?.section?[i]:[s("h2",{},l),i]}),t=s("details",{open:innerWidth>800},s("summary",{},e.title),...r);document.body.append(s("nav",{ariaLabel:"Lessons"},t,this.standing),this.main),addEventListener("hashchange",()=>this.followAddress()),addEventListener("pagehide",()=>{this.save(),this.lms.finish()});let o=Number(this.lms.get("cmi.core.lesson_location"));this.followAddress()||this.load(o in e.lessons?o:0)}outline;lms=new x;progress;links;standing=s("p",{className:"muted small",lang:"en",role:"status"});main=s("main",{tabIndex:-1});current=0;anchor="";followAddress(){let[e,r,t=""]=location.hash.split("/").map(decodeURIComponent),o=this.outline.lessons.findIndex(i=>i.slug===r);return e!=="#"||o<0?!1:(this.anchor=t,this.load(o),!0)}load(e){this.current=e;let r=s("script",{src:`lessons/${e}.js`,onload:()=>r.remove()});r.onerror=()=>this.main.replaceChildren(b("This lesson could not be loaded. Check the connection.","notice danger")),document.head.append(r)}show(e){let{lessons:r}=this.outline,t=r[this.current];if(t?.slug!==e.slug)return;let o=(i,a)=>i?s("a",{className:"button",href:U(i)},b(`${a}:`),i.title):s("span",{});this.main.replaceChildren(s("h1",{},t.title),g(e.html),e.questions.length>0?this.quiz(e,t):"",s("footer",{},o(r[this.current-1],"Previous"),o(r[this.current+1],"Next")));for(let i of this.main.querySelectorAll('a[href^="http"]'))i.target="_blank";E(this.main),this.main.focus({preventScroll:!0}),(document.getElementsByName(this.anchor)[0]??document.documentElement).scrollIntoView(),this.progress.read[this.current]=!0,this.save()}quiz(e,r){let t=this.current,o=this.progress.draft.lesson===t?this.progress.draft.answers:[],i=e.questions.map((c,p)=>new w(c,p+1,o[p]??[])),a=()=>i.map(c=>c.answer()),l=s("div",{className:"actions"},s("button",{className:"button primary",lang:"en"},"Check answers")),m=s("div",{className:"quiz-head",lang:"en"},s("h2",{},"Quiz"),`The pass mark is ${r.pass}%.`),d=s("form",{className:"quiz"},m,...i.map(c=>c.element),l);return d.oninput=()=>{this.progress.draft={lesson:t,answers:a()}},d.onchange=()=>this.save(),d.onkeydown=c=>!(c.key==="Enter"&&c.target instanceof HTMLInputElement),d.onsubmit=c=>{c.preventDefault();let p=j(e.questions,a());this.progress.best[t]=Math.max(p,this.progress.best[t]??0),this.progress.draft={lesson:-1,answers:[]},this.save();for(let h of i)h.showGraded();let u=p>=r.pass,z=s("p",{className:`quiz-score notice ${u?"success":"warning"}`,lang:"en",tabIndex:-1});z.append(s("strong",{},`${p}%`),u?"Passed":"Not passed yet");let I=s("button",{type:"button",className:"button",lang:"en"},"Try again");I.onclick=()=>{let h=this.quiz(e,r);d.replaceWith(h),E(h),h.querySelector("input, select")?.focus()},m.after(z),l.replaceChildren(I),E(d),z.focus()},d}save(){let{progress:e}=this,r=this.lms.save(e,this.current);for(let[o,i]of this.links.entries()){let a=e.best[o];i.ariaCurrent=o===this.current?"page":null,i.dataset.done=a===void 0?e.read[o]&&!this.outline.lessons[o]?.points?"\u2713":"":`${a}%`}let t=e.score();this.standing.textContent=[`${e.read.filter(Boolean).length} of ${this.links.length} opened.`,t===void 0?"":`Score: ${t}%.`,r?"":"Your progress is not being saved."].join(" ")}};var Q=`body {
  display: grid;
  grid-template-columns: 17rem minmax(0, 1fr);
  min-block-size: 100vh;
}
nav {
  position: sticky;
  inset-block-start: 0;
  overflow-y: auto;
  max-block-size: 100vh;
  padding: 1.25rem 1rem;
  background: var(--bg-subtle);
}
nav summary {
  font-size: 1rem;
  font-weight: 600;
}
nav h2 {
  margin-block: 1.1rem 0.3rem;
  color: var(--text-muted);
  font-size: 0.8125rem;
}
nav a {
  display: flex;
  justify-content: space-between;
  gap: 0.5rem;
  padding: 0.35rem 0.5rem;
  border-radius: var(--radius);
  color: var(--text);
  text-decoration: none;
}
nav a[aria-current] {
  background: var(--accent-soft);
  font-weight: 600;
}
nav a::after {
  color: var(--text-muted);
  content: attr(data-done);
}
nav p {
  margin-block-start: 1rem;
}
main {
  inline-size: 100%;
  max-inline-size: calc(var(--measure) + 3rem);
  margin-inline: auto;
  padding: 2.5rem 1.5rem;
}
main > h1 {
  margin-block-end: 1.5rem;
  font-size: 2rem;
}
footer {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  gap: 1rem;
  margin-block-start: 3rem;
}
footer .button {
  white-space: normal;
}
.quiz .typed {
  flex-wrap: wrap;
}
@media (width <= 800px) {
  body {
    display: block;
  }
  nav {
    position: static;
    max-block-size: none;
  }
}
`;document.head.prepend(s("style",{},N,L,C,A,B,Q));var W;Object.assign(window,{lecternOutline(n){W=new y(n)},lecternLesson(n){W?.show(n)}});})();
