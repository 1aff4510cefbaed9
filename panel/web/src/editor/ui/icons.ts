import { drawIcon } from "../../dom";

const ring = "M8 1.75a6.25 6.25 0 1 0 0 12.5a6.25 6.25 0 1 0 0-12.5";
const frame = "M2 2.75h12v10.5H2z";
const letterH = "M2 3.5v9M8 3.5v9M2 8h6";

const paths = {
  alignCenter: "M2 4h12M4.5 8h7M3 12h10",
  alignLeft: "M2 4h12M2 8h7M2 12h10",
  alignRight: "M2 4h12M7 8h7M4 12h10",
  audio: "M6 12V3.5l7-1.5v8.5M6 12a1.75 1.75 0 1 1 0-.1M13 10.5a1.75 1.75 0 1 1 0-.1",
  blank: "M2 9v3h12V9",
  bold: "M4.5 8h4.25a2.5 2.5 0 0 1 0 5H4.5V3h3.75a2.5 2.5 0 0 1 0 5",
  bullets: "M6 4h8M6 8h8M6 12h8M2.5 4h.1M2.5 8h.1M2.5 12h.1",
  callout: `${ring}M8 7.5V11M8 5v.1`,
  check: "M3 8.5l3.25 3.25L13 4.5",
  close: "M4 4l8 8M12 4l-8 8",
  code: "M5.5 4.5L2 8l3.5 3.5M10.5 4.5L14 8l-3.5 3.5",
  column: "M2.5 2.5h5v11h-5zM12 6v4M10 8h4",
  comment: "M2 2.75h12v8.5H7.5L4.5 14v-2.75H2z",
  copy: "M5.5 5.5h8v8h-8zM2.5 10V2.5H10",
  details: "M2.5 3l3 2-3 2zM8 5h6M5 9.5h9M5 13h6",
  diagram: "M5.5 2h5v3.5h-5zM1.5 10.5h5V14h-5zM9.5 10.5h5V14h-5zM8 5.5V8M4 10.5V8h8v2.5",
  divider: "M2 8h12",
  down: "M8 3v10M4 9l4 4 4-4",
  edit: "M2.5 13.5l.7-3.2 7.8-7.8 2.5 2.5-7.8 7.8z",
  file: "M9 1.75H3.5v12.5h9v-9zM9 1.75v3.5h3.5",
  footnote: "M2 7h7M2 11h10M12 3l1.25-1v4.5",
  grip: "M6 3.5v.5M10 3.5v.5M6 7.75v.5M10 7.75v.5M6 12v.5M10 12v.5",
  heading1: `${letterH}M11 7.5l2-1.25v6.25`,
  heading2: `${letterH}M10.75 7.5c.5-2 4-1.5 3.25.75-.4 1.25-3.25 2.75-3.25 4.25h3.5`,
  heading3: `${letterH}M10.75 6.5H14L12 9c3 0 2.75 4.75-1.25 3.25`,
  image: `${frame}M2 11l3.5-3.5 3 3L10.5 9l3.5 3M10.5 5.75v.1`,
  italic: "M7 3h5M4 13h5M9.5 3l-3 10",
  kbd: "M1.5 4h13v8h-13zM4.5 7h.1M8 7h.1M11.5 7h.1M5.5 9.5h5",
  link: "M6 10l4-4M7 4.5l1.2-1.2a3.18 3.18 0 0 1 4.5 4.5L11.5 9M9 11.5l-1.2 1.2a3.18 3.18 0 0 1-4.5-4.5L4.5 7",
  markdown: "M1.5 11V5l2.75 3.25L7 5v6M12 5v6M9.5 8.5L12 11l2.5-2.5",
  math: "M12 5V3H4l4.5 5L4 13h8v-2",
  more: "M3.25 7.5a.5.5 0 1 0 .01 0M8 7.5a.5.5 0 1 0 .01 0M12.75 7.5a.5.5 0 1 0 .01 0",
  numbers: "M7 4h7M7 8h7M7 12h7M2 3.25l1.25-.75v4M2 10c1-1.25 3 0 1.75 1.25L2 13.25h2.5",
  open: "M9.5 2.5h4v4M13.5 2.5l-6 6M12 9.5v4H2.5V4h4",
  ordering: "M4.5 13V3M2 5.5L4.5 3 7 5.5M11.5 3v10M9 10.5l2.5 2.5 2.5-2.5",
  pairs: "M2 4h2.5l7 8H14M2 12h2.5l7-8H14",
  play: `${frame}M6.75 5.75L10 8l-3.25 2.25z`,
  plus: "M8 3v10M3 8h10",
  quote: "M3 3v10M6.5 5H14M6.5 8H14M6.5 11H11",
  radio: `${ring}M8 6.5a1.5 1.5 0 1 0 .01 0`,
  redo: "M10.5 2.75l3 3-3 3M13.5 5.75H6.25a3.75 3.75 0 0 0 0 7.5H9",
  row: "M2.5 2.5h11v5h-11zM8 10v4M6 12h4",
  strike: "M2 8h12M11.25 4.5C10 2 4.75 2.5 4.75 5.25M4.5 11.25c1.25 3 7 2.25 6.75-.75",
  sub: "M2 4l6 7M8 4l-6 7M11 10c1-1.25 3 0 1.75 1.25L11 13.5h3",
  sup: "M2 5.5l6 7M8 5.5l-6 7M11 3c1-1.25 3 0 1.75 1.25L11 6.5h3",
  table: `${frame}M2 6.5h12M6.5 2.75v10.5`,
  task: "M2.5 2.5h11v11h-11zM5.25 8.25l2 2 3.5-4.25",
  text: "M3 4.5V3h10v1.5M8 3v10M6 13h4",
  trash: "M2.5 4.25h11M6 4.25v-2h4v2M4 4.25l.6 9.5h6.8l.6-9.5",
  undo: "M5.5 2.75L2.5 5.75l3 3M2.5 5.75h7.25a3.75 3.75 0 0 1 0 7.5H7",
  up: "M8 13V3M4 7l4-4 4 4",
};

export type Icon = keyof typeof paths;

export const icon = (name: Icon) => drawIcon(paths[name]);
