package quiz

var cloze = kind{
	fields: []string{"blanks", "case_sensitive"},
	keyHow: `give "blanks", one {"accepted": [...]} for each marker such as [[1]] in the prompt`,
	check:  checkBlanks,
	show:   func(q *Question, _ shuffler, shown *Shown) { shown.Blanks = len(q.Blanks) },
	grade: func(q *Question, _ *Shown, a Answer, o *Outcome) share {
		for i, blank := range q.Blanks {
			o.Right.Blanks = append(o.Right.Blanks, first(blank.Accepted))
			o.Parts = append(o.Parts, i < len(a.Blanks) && q.accepts(blank.Accepted, a.Blanks[i]))
		}
		return shareOf(o.Parts)
	},
	key: func(q *Question) []string {
		var key []string
		for _, m := range findMarkers(q.Prompt) { // swapping two markers changes the answers too
			if m.number >= 1 && m.number <= len(q.Blanks) {
				key = append(key, q.acceptedKey(q.Blanks[m.number-1].Accepted))
			}
		}
		return key
	},
	list: func(q *Question) []string {
		lines := make([]string, len(q.Blanks))
		for i, blank := range q.Blanks {
			lines[i] = Marker(i+1) + " " + quoteAll(blank.Accepted)
		}
		return lines
	},
}

func checkBlanks(q *Question, r *report) {
	r.count("blanks", len(q.Blanks), 1, maxListed)
	uses := map[int]int{}
	for _, m := range findMarkers(q.Prompt) {
		uses[m.number]++
		switch marker := Marker(m.number); {
		case uses[m.number] == 2:
			r.add("prompt", "has %s more than once: give each gap its own number and blank", marker)
		case uses[m.number] > 2:
		case m.number == 0:
			r.add("prompt", "has [[0]]: markers count from [[1]]")
		case m.number > len(q.Blanks) && len(q.Blanks) > 0:
			r.add("prompt", `has %s but there is no blank for it: add one, or write \%s to keep it as text`, marker, marker)
		}
	}
	for i, blank := range q.Blanks {
		checkAccepted(r, index("blanks", i)+".accepted", blank.Accepted)
		if uses[i+1] == 0 && !r.unread("prompt") {
			r.add(index("blanks", i), "has no marker: write %s in the prompt, outside code, math, links and headings",
				Marker(i+1))
		}
	}
}
