import { el } from "../dom";
import { reasonOf } from "../requests";
import { button, iconButton } from "./ui/controls";
import { toast } from "./ui/toast";

export interface Subject {
  block?: string;
  question?: string;
  quote?: string;
}

export interface Thread extends Required<Subject> {
  id: string;
  resolved: boolean;
  comments: { author: string; text: string; at: string }[];
}

/** A field whose text stays in it until send has succeeded. */
export function commentForm(
  label: string,
  action: string,
  value = "",
  send: (text: string) => Promise<void>,
): HTMLElement {
  const field = el("textarea", { value, rows: 1, ariaLabel: label, placeholder: `${label}…`, dir: "auto" });
  const error = el("p", { className: "field-error", role: "alert", hidden: true });
  const submit = button(
    action,
    async () => {
      submit.disabled = true;
      await send(field.value).catch((reason) => Object.assign(error, { textContent: reasonOf(reason), hidden: false }));
      submit.disabled = false;
    },
    "small primary",
  );
  field.onkeydown = ({ key, ctrlKey, metaKey }) => void (key === "Enter" && (ctrlKey || metaKey) && submit.click());
  return el("div", "comment-form", field, error, submit);
}

export function threadCard(
  thread: Thread,
  typed: string | undefined,
  reveal: () => void,
  act: (action: string, said: object) => Promise<void>,
): HTMLElement {
  const settle = (action: string) => () => act(action, {}).catch((reason) => toast(reasonOf(reason), { error: true }));
  const comments = thread.comments.map(({ author, text, at }) => {
    const time = el(
      "time",
      { dateTime: at, className: "hint" },
      new Date(at).toLocaleDateString("en-GB", { day: "numeric", month: "short" }),
    );
    return el(
      "div",
      {},
      el("p", "small", el("b", { dir: "auto" }, author), " ", time),
      el("p", { className: "said", dir: "auto" }, text),
    );
  });
  const card = el(
    "div",
    "editor-thread",
    thread.resolved
      ? iconButton("undo", "Reopen", settle("reopen"))
      : iconButton("check", "Resolve", settle("resolve")),
    thread.quote &&
      el(
        "button",
        { type: "button", className: "quoted", dir: "auto", title: "Show in the lesson", onclick: reveal },
        thread.quote,
      ),
    ...comments,
    !thread.resolved && commentForm("Reply", "Reply", typed, (text) => act("reply", { text })),
  );
  card.dataset.thread = thread.id;
  return card;
}
