// Keeps a learner's place: in the outline, in the list of headings, and from one visit to the next.
const course = document.querySelector<HTMLElement>("[data-course]")?.dataset.course;
const outline = document.getElementById("outline");
const current = outline?.querySelector<HTMLAnchorElement>("[aria-current]");

function showCurrentLesson(): void {
  if (outline && current) outline.scrollTop = current.offsetTop - outline.clientHeight / 2;
}

function followHeadings(): void {
  const links = [...document.querySelectorAll<HTMLAnchorElement>(".reader-contents a")];
  const topOf = (link: HTMLAnchorElement) =>
    document.getElementById(decodeURIComponent(link.hash.slice(1)))?.getBoundingClientRect().top ?? Infinity;
  const mark = () => {
    const reached = links.findLast((link) => topOf(link) < innerHeight / 4);
    for (const link of links) link.ariaCurrent = link === reached ? "location" : null;
  };
  addEventListener("scroll", mark, { passive: true });
  mark();
}

/** The last lesson that was opened is known to this browser alone. */
function rememberPlace(): void {
  const key = `lectern.place ${course}`;
  if (current) localStorage.setItem(key, current.pathname);
  const lessons = [...document.querySelectorAll<HTMLAnchorElement>(".reader-syllabus a")];
  const last = lessons.find((link) => link.pathname === localStorage.getItem(key));
  const start = document.querySelector<HTMLAnchorElement>("#start");
  if (!last || !start) return;
  start.href = last.href;
  start.firstElementChild?.replaceChildren(`Continue with lesson ${lessons.indexOf(last) + 1}`);
}

showCurrentLesson();
outline?.addEventListener("toggle", showCurrentLesson);
followHeadings();
try {
  rememberPlace();
} catch {
  // Storage is turned off.
}

export {};
