package editor_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/lectern/lectern/internal/sitetest"
)

const everyBlock = "Everything is made of **atoms**, and each is mostly\nempty space. Water is H:sub[2]O, and its energy is $E = mc^2$.[^1] See [ions](ions \"Next\").\n\n" +
	"## Inside an atom\n\n- A *nucleus* of protons and neutrons\n  1. heavy\n  2. small\n- Electrons, in `shells`\n\n" +
	"> [!TIP]\n> Count the protons to name the element.\n\n![A model of a carbon atom](carbon.png)\n\n" +
	"| Particle | Charge | Mass |\n|:--|:-:|--:|\n| Proton | +1 | 1 |\n| Electron | −1 | 0.0005 |\n\n" +
	"$$\nA = Z + N\n$$\n\n```python\ndef mass(protons, neutrons):\n    return protons + neutrons  # roughly\n```\n\n" +
	"```mermaid\nflowchart LR\n  Atom --> Nucleus\n  Atom --> Electrons --> Shells --> Orbitals --> Spins\n```\n\n" +
	":::details Why is it neutral?\nIt has as many electrons as protons.\n:::\n\n- [x] Read the chapter\n- [ ] Press :kbd[Enter]\n\n" +
	"> Nothing exists except atoms and empty space.\n\n***\n\n[^1]: For a body at rest."

var everyQuestion = []sitetest.Args{
	{"type": "single", "prompt": "What names an **element**?", "explanation": "It is the atomic number.", "options": []sitetest.Args{
		{"text": "The number of protons that its nucleus holds", "correct": true}, {"text": "Its mass", "feedback": "Isotopes differ in mass."}, {"text": "`0.`"},
	}},
	{"type": "multiple", "prompt": "Which are in the nucleus?", "points": 2, "options": []sitetest.Args{
		{"text": "Protons", "correct": true}, {"text": "Neutrons", "correct": true}, {"text": "# Electrons"},
	}},
	{"type": "true_false", "prompt": "Atoms are solid.", "answer": false, "explanation": "They are mostly empty."},
	{"type": "short_answer", "prompt": "Name $Z = 1$.", "accepted": []string{"hydrogen", "H"}, "case_sensitive": true},
	{"type": "numeric", "prompt": "The mass of carbon?", "value": 12.011, "tolerance": 0.02, "unit": "u"},
	{"type": "matching", "prompt": "Match the charges.", "distractors": []string{"+2"}, "pairs": []sitetest.Args{
		{"left": "Proton", "right": "+1"}, {"left": "Neutron", "right": "0"},
	}},
	{"type": "ordering", "prompt": "Lightest first.", "items": []string{"Electron", "Proton", "Neutron"}},
	{"type": "cloze", "prompt": "A **[[1]]** is positive, `[[2]]` is code, \\[[2]] is text, and a [[2]] is not.", "blanks": []sitetest.Args{
		{"accepted": []string{"proton"}}, {"accepted": []string{"neutron", "electron"}},
	}},
}

func TestTheEditorIsAccessibleAndFitsEveryScreen(t *testing.T) {
	d := newDesk(t)
	d.lesson = d.agent.Draft("Chemistry", "Atoms", everyBlock)
	d.agent.Draft("Chemistry", "Ions", "Charged atoms.")
	d.agent.Call("set_lesson_quiz", sitetest.Args{"lesson": d.lesson, "questions": everyQuestion})
	d.reopen()
	d.Click(".hidden-answer p")
	d.WaitFor(".drawn img")
	d.WaitFor("#lesson-body .chroma span")
	d.caretAfter("Everything")
	d.Inspect("editor")

	d.selectWords("mostly")
	d.WaitFor(".toolbar")
	d.Screenshot("editor-toolbar")
	d.Accessible()
	d.Press("Comment")
	d.Keys("Say how much of it.")
	d.Press("Add comment")
	d.WaitFor(".editor-thread")
	d.caretAfter("Inside an atom")
	d.Keys(kb.Enter + "/")
	d.WaitFor(".picker")
	d.Inspect("editor-slash")

	d.open(everyBlock + strings.Repeat("\n\nMore.", 450) + "\n\nThe end")
	d.caretAfter("The end")
	d.Keys(".")
	d.WaitUntil(`(({top, bottom}) => top > 0 && bottom < innerHeight)(document.querySelector(".long-lesson .prose > :last-child").getBoundingClientRect())`)

	d.open("")
	d.Inspect("editor-empty")

	d.agent.Call("create_course", sitetest.Args{"title": "الكيمياء", "language": "ar"})
	d.agent.Call("create_section", sitetest.Args{"course": "الكيمياء", "title": "Basics"})
	d.lesson = d.agent.Draft("الكيمياء", "الذرات", "كل شيء مصنوع من **الذرات**.\n\n- [ ] البروتون\n- النيوترون\n\n> [!NOTE]\n> الإلكترون سالب.\n\n```go\nx := 1\n```")
	d.reopen()
	d.hover("#lesson-body > p")
	handle, _ := d.middleOf(".block-handle")
	if text, _ := d.middleOf("#lesson-body"); handle < text {
		t.Error("in a right-to-left course the handle is on the left")
	}
	d.Inspect("editor-rtl")
}
