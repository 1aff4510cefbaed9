package editor_test

import (
	"slices"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/lectern/lectern/internal/browsertest"
)

const enter = kb.Enter

func TestWritingALesson(t *testing.T) {
	newDesk(t).tell(t, markdownShortcuts, slashMenu, toolbarAndKeys, backspaceUndoesBlocks, blockHandles, idsFollowTheirBlocks,
		tables, formulasAndDiagrams, linkPicker, sourceView, renaming)
}

func markdownShortcuts(d *desk) {
	d.open("")
	d.Keys("## Hi" + enter + "**a** *b* `c` ~~d~~ $x$ $5-$9" + enter + "1. e" + enter + kb.Tab + "f" + enter + enter + enter +
		"[] g" + enter + "h" + enter + enter + "> i" + enter + enter + "---```go j" + enter + enter + enter + "http://example.com. k")
	d.stored("## Hi\n\n**a** *b* `c` ~~d~~ $x$ $5-$9\n\n1. e\n   1. f\n\n- [ ] g\n- [ ] h\n\n> i\n\n***\n\n```go\nj\n```\n\nhttp://example.com. k")
	d.WaitFor("a[href='http://example.com']")
	d.Click("li.task input")
	d.WaitUntil(tiptap + `.state.doc.child(3).child(0).attrs.task === "done"`)
}

func slashMenu(d *desk) {
	d.open("")
	d.Keys("/call" + enter + "a" + enter + enter + "/hid" + enter + "b" + enter + "c" + enter + enter + "d/e /zz f /" + kb.Escape + enter)
	d.Keys("/" + kb.ArrowDown + enter + "g" + enter + "h /foot" + enter + "i")
	d.Press("Change kind")
	d.Press("Warning")
	d.stored("> [!WARNING]\n> a\n\n:::details b\nc\n:::\n\nd/e /zz f /\n\n## g\n\nh [^1]\n\n[^1]: i")
}

func toolbarAndKeys(d *desk) {
	d.open("one two three")
	d.selectWords("one")
	d.Press("Bold")
	d.Press("Code")
	d.WaitFor(".toolbar [data-mark=bold][aria-pressed=true]")
	d.selectWords("two")
	d.Keys("i", ctrl)
	d.Keys(kb.F10, alt)
	d.Keys(kb.ArrowRight + kb.ArrowRight + kb.ArrowRight + enter + kb.Escape)
	d.selectWords("three")
	d.Press("Turn into")
	d.Press("Subheading")
	d.stored("### **`one`** ~~*two*~~ three")
	d.Press("Undo")
	d.stored("**`one`** ~~*two*~~ three")
}

func backspaceUndoesBlocks(d *desk) {
	d.open("## a\n\n> [!TIP]\n> b\n\n- c\n- d\n\ne\n\n```\nf\n```\n\ng")
	for _, start := range []string{"a", "b", "e", "f", "g"} {
		d.caretBefore(start)
		d.Keys(kb.Backspace)
	}
	d.stored("a\n\nb\n\n- c\n- de\n\n```\nf\n```\n\ng")
}

func blockHandles(d *desk) {
	d.open("a\n\nb\n\n- c\n- d")
	d.hover("#lesson-body > p")
	d.Press("Drag to move, or click for actions")
	d.Press("Move down")
	d.hover("#lesson-body li")
	d.Press("Add a block below")
	d.Keys(kb.Backspace + "e")
	d.stored("b\n\na\n\n- c\n- e\n- d")

	d.Keys(kb.ArrowUp, ctrl, shift)
	d.Keys("f")
	d.caretAfter("b")
	d.Keys("d", ctrl)
	d.caretAfter("a")
	d.Keys("/", ctrl)
	d.Keys("del" + enter)
	d.stored("b\n\nb\n\n- ef\n- c\n- d")

	d.hover("#lesson-body li:last-child")
	browsertest.Eval[bool](d.Browser, `((dataTransfer, {left, top}) => {
		document.querySelector(".block-handle [draggable]").dispatchEvent(new DragEvent("dragstart", {dataTransfer, bubbles: true}));
		return `+tiptap+`.view.dom.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, clientX: left + 1, clientY: top + 5}));
	})(new DataTransfer(), document.querySelector("#lesson-body li p").getBoundingClientRect())`)
	d.stored("b\n\nb\n\n- d\n- ef\n- c")

	d.caretAfter("ef")
	d.Keys(kb.Escape + kb.Tab)
	d.WaitUntil(`!document.activeElement.closest("#lesson-body")`)
}

func idsFollowTheirBlocks(d *desk) {
	d.open("first half\n\nsecond\n\nthird")
	ids := func() (ids []string) {
		for _, block := range d.head().Blocks {
			ids = append(ids, block.ID)
		}
		return ids
	}
	before := ids()
	d.caretAfter("first")
	d.Keys(enter)
	d.caretBefore("second")
	d.Keys(enter + kb.ArrowUp + "new")
	d.caretBefore("third")
	d.Keys("- ")
	d.stored("first\n\nhalf\n\nnew\n\nsecond\n\n- third")
	after, inPage := ids(), browsertest.Eval[[]string](d.Browser, tiptap+`.state.doc.children.map(node => node.attrs.id)`)
	if len(after) != 5 || !slices.Equal([]string{after[0], after[3], after[4]}, before) || !slices.Equal(after, inPage) {
		d.t.Errorf("ids %v became %v, and the page has %v", before, after, inPage)
	}
}

func tables(d *desk) {
	d.open("")
	d.Keys("/table" + enter + "a" + kb.Tab + "b")
	d.Press("Align right")
	d.Keys(kb.Tab)
	d.Press("More table actions")
	d.Press("Delete column")
	d.caretAfter("b")
	d.Keys(enter + "1" + enter + "2" + kb.Tab + "c|d")
	d.Press("Add column after")
	d.Screenshot("editor-table")
	d.Accessible()
	d.caretAfter("1")
	d.Keys("/", ctrl)
	d.Keys("delete row" + enter)
	d.stored("| a | | b |\n| --- | --- | ---: |\n| | | 2 |\n| c\\|d | | |")
}

func formulasAndDiagrams(d *desk) {
	d.open("So $a$.\n\n$$\nb\n$$\n\nend")
	d.Click(".math.atom math")
	d.Keys("x^2")
	d.WaitFor(".ask-preview msup")
	d.Screenshot("editor-formula")
	d.Accessible()
	d.Keys(enter + "!" + kb.ArrowDown)
	d.WaitFor(".drawn.editing")
	d.Keys(kb.End + "^")
	d.WaitFor(".drawn .field-error")
	d.Keys("3")
	d.WaitFor(".drawn msup")
	d.caretAfter("end")
	d.Keys(enter + "/diag" + enter)
	d.WaitFor(".drawn.editing img")
	d.Screenshot("editor-diagram")
	d.stored("So $x^2$!.\n\n$$\nb^3\n$$\n\nend\n\n```mermaid\nflowchart LR\n  Question --> Answer\n```")
}

func linkPicker(d *desk) {
	d.agent.Draft("Chemistry", "Ionic bonds", "Charged.")
	d.open("See this and [that](old \"Kept\") now")
	d.selectWords("this")
	d.Keys("k", ctrl)
	d.Keys("ionic")
	d.WaitFor("[role=option]")
	d.Screenshot("editor-link")
	d.Accessible()
	d.Keys(enter)
	d.caretAfter("tha")
	d.Press("Edit link")
	d.Keys("javascript:x")
	d.WaitUntil(`document.querySelector("[role=option]").innerText === "Remove link"`)
	d.Fill("[role=combobox]", "example.com/a")
	d.Keys(enter)
	d.stored("See [this](ionic-bonds) and [that](https://example.com/a \"Kept\") now")
}

func sourceView(d *desk) {
	d.open("First.\n\nSecond.")
	first := d.head().Blocks[0].ID
	d.Press("Markdown")
	d.Fill(".source-view", "First *one*.\n\nSecond.\n\n<script>x</script>")
	d.stored("First *one*.\n\nSecond.")
	d.WaitFor(".source-notes li")
	d.agent.Edit(d.lesson, "Second.", "Second, by the agent.")
	d.WaitUntil(`document.querySelector(".source-view").value.includes("by the agent")`)
	d.Screenshot("editor-source")
	d.Keys(kb.End, ctrl)
	d.Keys(enter + "- x")
	d.Press("Markdown")
	d.WaitFor("#lesson-body li")
	d.stored("First *one*.\n\nSecond, by the agent.\n\n- x")
	if d.head().Blocks[0].ID != first {
		d.t.Error("the source view gave an edited block a new id")
	}
}

func renaming(d *desk) {
	d.open("Text")
	d.Fill("#lesson-title", "")
	d.caretAfter("Text")
	d.Keys("!")
	d.stored("Text!")
	d.WaitText("Give a title.")
	d.Fill("#lesson-title", "Isotopes")
	d.Follow("Preview")
	d.WaitText("Isotopes")
}
